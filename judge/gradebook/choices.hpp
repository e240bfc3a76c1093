#pragma once

#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "gradebook/deadlines.hpp"
#include "gradebook/decisions.hpp"
#include "model/result.hpp"

namespace judge::gradebook {

using Results = std::vector<const SubmissionResult*>;

// Returns the results as they were graded, whether they count or not, by owner, problem and path.
Results originals_of(const Report& report);

// Which file counts for one student and one problem.
struct Choice {
  const SubmissionResult* file = nullptr;  // Null if they have none.
  const Adjustment* entry = nullptr;       // The one that named the file, if any.
  Results rivals{};  // Files with as good a reason to count, but with another score.
};

// Decides which file counts for whom. It reads only the original results, so it decides the same
// before and after its choices are applied. It points into its arguments, which must outlive it.
class Choices {
 public:
  using Key = std::pair<std::string, std::string>;  // An owner's id and a problem's.

  Choices(const Report& report, const Decisions& decisions, const Deadlines& deadlines);

  [[nodiscard]] const Results& originals() const { return originals_; }
  // By id. A team is no student, but its members are.
  [[nodiscard]] const std::map<std::string, const Student*>& students() const { return students_; }
  // The owners whose files count for the student: the student, their team and their teammates.
  [[nodiscard]] std::set<std::string> partners(const std::string& student,
                                               const std::string& problem) const;
  [[nodiscard]] bool is_in_team(const std::string& student) const {
    return teams_.contains(student);
  }
  // An owner's results for a problem, including a MISSING one.
  [[nodiscard]] const Results& results_of(const std::string& owner,
                                          const std::string& problem) const;
  // Whether an adjustment ignores the file, or settles whose it is.
  [[nodiscard]] bool is_decided(const SubmissionResult& file) const;
  [[nodiscard]] Choice choose(const std::string& student, const std::string& problem) const;

 private:
  [[nodiscard]] Results named_files(const std::string& student, const std::string& problem,
                                    Choice& choice) const;
  [[nodiscard]] Results latest_attempts(const std::string& student,
                                        const std::string& problem) const;

  const Decisions& decisions_;
  const Deadlines& deadlines_;
  Results originals_;
  std::map<std::string, const Student*> students_;
  std::map<Key, Results> by_owner_;
  std::map<Key, const SubmissionResult*> by_path_;      // The key is a path and a problem's id.
  std::map<std::string, std::set<std::string>> teams_;  // Links a team and its members both ways.
  std::set<Key> identified_;  // An LMS's unknown users, one of whose files an adjustment named.
};

}  // namespace judge::gradebook
