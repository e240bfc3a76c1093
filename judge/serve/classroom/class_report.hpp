#pragma once

#include <optional>
#include <string>
#include <vector>

#include "gradebook/grades.hpp"
#include "serve/classroom/classroom.hpp"

// Puts attempts into reports, from which the gradebook works out grades as it does for a batch.
namespace judge::serve {

// A report on these assignments that has their deadlines and adjustments, and no results yet.
// Throws UserError if an adjustment does not fit.
Report outline_for(const Classroom& classroom, const std::vector<std::string>& assignments,
                   const std::vector<Attempt>& attempts, std::vector<Diagnostic>& warnings);

// Its folder in an archive, which its path in reports starts with too, as in "17-s001-coins".
std::string folder_of(const Attempt& attempt);
// The attempt as a result that has nothing but its owner, its time and its outcome.
SubmissionResult summary_of(const Classroom& classroom, const Attempt& attempt);
// The stored result, with its owner as the roster has them now.
SubmissionResult result_of(const Classroom& classroom, Store& store, const Attempt& attempt);

// The attempts that count for some students, and their grades. A result's `hand_in.upload` is the
// id of its attempt.
class ClassReport {
 public:
  // One student's, with their group's. Its results are only summaries.
  ClassReport(const Classroom& classroom, Store& store, const Report& outline,
              const std::string& student);
  // The whole class's, on one assignment or else on all that have opened. Throws UserError.
  ClassReport(const Classroom& classroom, Store& store,
              const std::optional<std::string>& assignment);
  ClassReport(const ClassReport&) = delete;
  ClassReport& operator=(const ClassReport&) = delete;

  [[nodiscard]] const Report& report() const { return report_; }
  [[nodiscard]] const gradebook::Grades& grades() const { return grades_; }
  [[nodiscard]] const std::vector<Attempt>& ungraded() const { return ungraded_; }

 private:
  void add_best_attempts(const Classroom& classroom, const std::vector<std::string>& students,
                         const std::vector<Attempt>& attempts);
  void add_grades();

  Report report_;
  gradebook::Grades grades_;
  std::vector<Attempt> ungraded_;
};

}  // namespace judge::serve
