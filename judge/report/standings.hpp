#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"

// Views of a report that several formats share. They point into it.
namespace judge::report {

struct Total {
  std::optional<double> score = 0.0;  // Nothing if any part has none.
  double max_score = 0;

  void add(std::optional<double> more, double more_max);
};

// One row of a class: a student, or a file that is nobody's. It has at most one submission for a
// problem, so a student's second file for one starts another row.
struct Standing {
  std::vector<const SubmissionResult*> submissions{};

  [[nodiscard]] const Student& student() const { return submissions.front()->student; }
  [[nodiscard]] const std::string& key() const;  // The student's id, else the file's path.
  [[nodiscard]] const SubmissionResult* find(std::string_view problem) const;
  [[nodiscard]] Total total() const;
  [[nodiscard]] bool late() const;
};

std::vector<Standing> standings(const Report& report);

// The problems that were graded, and what each is worth.
std::map<std::string, double> graded_problems(const Report& report);
// A student's total is out of all those problems, handed in or not.
Total total_in_class(const Standing& standing, const std::map<std::string, double>& problems);
// For a platform that takes one grade. Of a student's files for one problem, the best counts.
std::vector<const SubmissionResult*> counted_submissions(const Report& report);

// Each row's total as a percentage, in order; a row with a judge error has none.
std::vector<double> sorted_percentages(const Report& report);
// Rounded down, so that only full marks are 100.
std::size_t whole_percent(double percent);
double mean_of(const std::vector<double>& values);

struct Tally {
  Verdict verdict = Verdict::skipped;  // Of the first case that failed.
  std::size_t passed = 0;
  std::size_t skipped = 0;
  std::size_t cases = 0;
  Usage most{};
  const CaseResult* first_failure = nullptr;
  const CaseResult* first_with_evidence = nullptr;
};

// Of one set, or of all cases.
Tally tally(const SubmissionResult& submission, const SetResult* set = nullptr);

std::string title_of(const Report& report, const std::string& problem);
std::string label_of(const Student& student);  // "s001", "s001 (A Name)"
// Whose it is and for what, or else its path.
std::string label_of(const SubmissionResult& submission);
std::string label_of(const CaseResult& result);  // "edges/3", "edges/3 (its name)"
std::string label_of(const SetResult& set);      // "edges", "large (hidden)"

}  // namespace judge::report
