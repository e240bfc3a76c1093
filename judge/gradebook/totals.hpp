#pragma once

#include <map>
#include <optional>
#include <string>

#include "gradebook/choices.hpp"
#include "gradebook/deadlines.hpp"
#include "gradebook/decisions.hpp"
#include "gradebook/file_doubts.hpp"
#include "gradebook/grades.hpp"

namespace judge::gradebook {

// A file with a judge error might have been the best, so it wins and leaves the total unknown.
bool is_better(const SubmissionResult& one, const SubmissionResult* best);
// Adds `part` to `total`. The sum has two decimals, and is unknown if either is.
void add_to(Total& total, const Total& part);

// Takes each student from what the tests gave to their grade. It points into the report, which must
// outlive it.
class Totals {
 public:
  explicit Totals(const Report& report);

  // Fills in a grade that has only its submissions. `problems` has the points of each, by id.
  void fill_in(Grade& grade, const std::map<std::string, double>& problems) const;
  [[nodiscard]] std::vector<Doubt> doubts_without_owner() const { return files_.about_owner(""); }

 private:
  void add_problem(Grade& grade, const std::string& problem, double points) const;
  void note_decisions(Grade& grade, const std::string& problem, const Choice& choice) const;
  void apply_deadline(Grade& grade, const std::string& problem, ProblemGrade& part) const;
  void adjust(Grade& grade, const std::string& problem, Total& total) const;

  std::string assignment_;
  Decisions decisions_;
  Deadlines deadlines_;
  Choices choices_;
  FileDoubts files_;
};

}  // namespace judge::gradebook
