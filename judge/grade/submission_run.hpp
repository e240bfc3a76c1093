#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "grade/prepared_problem.hpp"
#include "grade/solution.hpp"

namespace judge::grade {

struct RunOptions {
  bool all_cases = false;  // Skip nothing, whatever `scoring: all` and `needs` say.
  bool fresh = false;      // Ignore the cached results and compile errors.
  // Skip every case after a TLE, MLE or OLE, for callers that need the verdict but not the score.
  bool stop_at_limit = false;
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
  // The indexes of the cases that are not skipped, as far as the results so far tell. This depends
  // only on the results and not on the order in which they came, so -j changes no verdict.
  [[nodiscard]] std::vector<std::size_t> cases_that_count() const;
  [[nodiscard]] bool skips_all_later_cases(Verdict verdict) const;
  [[nodiscard]] bool skips_rest_of_set(std::size_t index) const;
  void build(const std::vector<std::size_t>& pending, const Progress& progress);
  void run(const std::vector<std::size_t>& pending, const Progress& progress);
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
  Digest key_;
  std::map<Digest, std::string> compile_logs_;  // By harness, of the builds that may be shown.
  std::vector<std::optional<CaseRun>> runs_;    // One for each prepared case.
  std::mutex mutex_;
  std::chrono::steady_clock::time_point saved_at_;
  std::mutex checking_;  // Guards the next two.
  bool own_runtime_starts_ = false;
  bool checkers_runtime_starts_ = false;
};

}  // namespace judge::grade
