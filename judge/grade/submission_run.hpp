#pragma once

#include <chrono>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "grade/case_plan.hpp"
#include "grade/prepared_problem.hpp"
#include "grade/solution.hpp"

namespace judge::grade {

struct RunOptions {
  Skipping skipping{};
  bool fresh = false;  // Ignore the cached results and compile errors.
  // No case starts after the first of these, and those that run at the second are stopped. Such
  // cases earn nothing.
  Deadline last_start = Deadline::never();
  Deadline deadline = Deadline::never();
  // Gets the first case that fails, not yet redacted, as soon as all earlier ones have passed.
  std::function<void(const CaseResult&)> on_first_failure{};
  // Gets each case that has run, not yet redacted. It holds no lock and no runner, so it may wait.
  std::function<void(const CaseResult&)> after_case{};
};

// Runs one program on the cases of one problem. It runs only the cases that are neither skipped nor
// in the cache, and compiles the program only if there is such a case.
class SubmissionRun {
 public:
  SubmissionRun(Workspace& workspace, PreparedProblem& prepared, toolchain::Source source,
                const RunOptions& options);

  // Fills in the verdict, the message, the compiler's log and the cases.
  void complete(SubmissionResult& result, const Progress& progress);

 private:
  using Plan = std::vector<PlannedCase>;

  [[nodiscard]] Plan plan() const { return plan_cases(prepared_, runs_, options_.skipping); }
  [[nodiscard]] bool is_out_of_time() const {
    return options_.last_start.passed() || options_.deadline.passed();
  }
  // Whether the case has a result, and one that the planned limit would give.
  [[nodiscard]] bool is_settled(const PlannedCase& planned) const;
  // Forgets the results of the cases that it returns.
  Plan take_pending();
  void build(const Plan& pending, const Progress& progress);
  void run(const Plan& pending, const Progress& progress);
  // The index from which the cases get the shorter limit, as far as the results so far tell.
  [[nodiscard]] std::size_t first_after_timeouts() const;
  // Nothing if the deadline came first.
  std::optional<CaseRun> run_case(const PreparedCase& item, bool after_timeouts);
  void announce_first_failure();
  // The build that shows that the submission as a whole does not compile, or null.
  const toolchain::Build* failed_build();
  [[nodiscard]] std::string shown_log() const;
  // Throws JudgeError if a failed case is the doing of a runtime that cannot start.
  void check_runtimes(const CaseRun& case_run);
  void save();
  void list_cases(SubmissionResult& result) const;

  Workspace& workspace_;
  PreparedProblem& prepared_;
  Solution solution_;
  RunOptions options_;
  Limits limits_;
  Limits shorter_limits_;  // For `after_timeouts`.
  Digest key_;
  std::map<Digest, std::string> compile_logs_;  // By harness, of the builds that may be shown.
  CaseRuns runs_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point saved_at_;
  std::mutex checking_;  // Guards the next two.
  bool own_runtime_starts_ = false;
  bool checkers_runtime_starts_ = false;
};

}  // namespace judge::grade
