#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "explain/repair/repair.hpp"
#include "grade/submission_run.hpp"
#include "model/result.hpp"
#include "model/submission.hpp"

// The one way in which commands grade submissions.
namespace judge::explain {

// A problem that is ready for grading, or the reason why it is not.
struct ProblemToGrade {
  Problem problem{};
  std::shared_ptr<grade::PreparedProblem> prepared{};  // Null if it could not be prepared.
  std::string failure{};                               // Then its submissions get this as a JE.
};
using ProblemsToGrade = std::map<std::string, ProblemToGrade>;  // By id.

// Throws one UserError with the mistakes in all the problems' files. The result can be used
// for many calls of grade_submissions(), until the course's files change: the files of its cases
// are read again for each run. If `to_grade` is one submission, it is compiled meanwhile.
ProblemsToGrade prepare_problems(grade::Workspace& workspace, std::vector<Problem> problems,
                                 Secrecy secrecy, const std::vector<Submission>& to_grade = {});

// What is done for a submission after its cases have run. Each level includes the hints.
enum class Explanation {
  hints,
  failures,  // --explain: a counterexample and a faulty line for each program that fails.
  stress,    // `judge stress`: a search for a counterexample, also to a program that passes.
};

struct GradingOptions {
  // Its functions get redacted cases, and `on_first_failure` is called only for a lone submission.
  // The submissions share the time until its `deadline`, and `last_start` is set for each of them.
  grade::RunOptions run{};
  Secrecy secrecy = Secrecy::keep;
  std::optional<Shard> shard{};  // Grade only this share of the submissions.
  Explanation explanation = Explanation::hints;
  // These two are for Explanation::stress. The budget is for each submission.
  std::uint32_t seed = 0;
  std::optional<Duration> budget{};
  std::optional<RepairOptions> repair{};  // Set for --repair.
};

// Grades the submissions in parallel, explains their failures and redacts their hidden cases. It
// keeps nothing between calls, and several threads may call it at once. A stress test of a single
// problem throws UserError if that problem has nothing to search.
Report grade_submissions(grade::Workspace& workspace, const ProblemsToGrade& problems,
                         const std::vector<Submission>& submissions,
                         const GradingOptions& options = {});

}  // namespace judge::explain
