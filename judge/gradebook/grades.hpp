#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gradebook/doubt.hpp"
#include "model/result.hpp"

// Turns the results in a report into grades. Every total that the judge shows comes from here.
namespace judge::gradebook {

struct Total {
  std::optional<double> score = 0.0;  // Nothing after a judge error, or if the student is excused.
  double max_score = 0;
  double rounding = 0;  // What has to be added to `score` to undo its rounding.
};

// A late penalty or an adjustment, as it was applied to one student.
struct Change {
  enum class Kind { late, due, handed_in, add, score, excused, file, group };

  Kind kind = Kind::add;
  std::string problem{};  // Empty if it is about the total.
  double points = 0;      // What it added to the total. It is negative for a loss.
  std::string why{};      // A student may read it.

  bool operator==(const Change&) const = default;
};

struct ProblemGrade {
  Total total{};  // After penalties and adjustments.
  bool late = false;
  bool excused = false;
  const SubmissionResult* submission = nullptr;  // The one that counts, if there is one.
};

// The grade of one student, or of one file that has no owner.
struct Grade {
  std::vector<const SubmissionResult*> submissions{};  // Never empty. In the report's order.
  Total earned{};                                      // What the tests gave.
  // The grade. A student's is out of every problem in the report, handed in or not.
  Total total{};
  std::map<std::string, ProblemGrade> problems{};  // The parts of `total`, by id.
  std::vector<std::string> missing_problems{};     // The ids of those with no submission at all.
  std::vector<Change> changes{};                   // They lead from `earned` to `total`.
  std::vector<Doubt> doubts{};                     // With any, the total is provisional.
  bool excused = false;                            // From all of the work.

  [[nodiscard]] const Student& student() const { return submissions.front()->student; }
  [[nodiscard]] bool has_owner() const { return !student().id.empty(); }
  // "s001 (A Name)", or the path of a file that has no owner.
  [[nodiscard]] std::string label() const;
  // The submission that counts for a problem. Null if there is none.
  [[nodiscard]] const SubmissionResult* counted(std::string_view problem) const;
  [[nodiscard]] bool late() const;
};

// Points into the report that it was computed from, which must outlive it.
struct Grades {
  std::map<std::string, double> problems{};  // What each graded problem is worth, by id.
  std::vector<Grade> all{};  // One for each student, and one for each file that has no owner.
  // The same for a table that shows every file: a student's second file for a problem starts
  // another row, with a total of its own.
  std::vector<Grade> rows{};
  // The rows' totals as percentages, in rising order. A row with a judge error is left out.
  std::vector<double> percentages{};
  // For a platform that takes one grade for the whole run: the submissions that count, by student
  // and problem, and their sum before any adjustment. Files that have no owner are taken as one
  // student's.
  std::vector<const SubmissionResult*> counted{};
  Total run_total{};
  std::vector<Doubt> doubts{};  // Those that belong to no student.
  bool is_partial = false;      // The report is a shard, which cannot tell which files count.

  [[nodiscard]] std::size_t student_count() const;
  [[nodiscard]] bool has_doubts() const;
  // Adds a doubt to the grade, which is one of `all`, and to its student's rows.
  void add_doubt(const Grade& grade, const Doubt& doubt);
  // Of `percentages`, which must not be empty.
  [[nodiscard]] double mean() const;
  [[nodiscard]] double median() const;
  // Whether every submission is accepted or excused, or scores at least `pass_mark` percent.
  [[nodiscard]] bool all_pass(std::optional<double> pass_mark) const;
};

// Call keep_counted_files() on the report first.
Grades compute_grades(const Report& report);

std::string_view id_of(Change::Kind kind);     // As in a JSON report.
std::string_view words_of(Change::Kind kind);  // "Late penalty", "Extension"
std::string label_of(const Student& student);  // "s001" or "s001 (A Name)"

}  // namespace judge::gradebook
