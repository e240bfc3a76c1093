#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "explain/stress/search.hpp"
#include "grade/prepared_problem.hpp"
#include "grade/solution.hpp"

namespace judge::explain {

// A mutant that passed every test.
struct Survivor {
  toolchain::Source source{};
  TestedProgram tested{};
  // Whether it was built and limited as a submission is. If not, running out of time or memory
  // proves nothing.
  bool as_graded = false;
};

constexpr bool is_overrun(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
}

// Runs a problem's tests on mutants of its reference. To save time it builds without optimisation,
// allows only a few times the reference's time, and runs first the cases that have caught the most
// mutants. A mutant that fails only by overrunning those limits is tried again as a submission
// would be. Safe to share between threads.
class MutantTester {
 public:
  struct Outcome {
    bool compiles = false;
    std::optional<Survivor> survivor{};
  };

  // Throws UserError if the reference itself does not pass.
  MutantTester(grade::Workspace& workspace, grade::PreparedProblem& prepared,
               const toolchain::Source& reference);

  Outcome run(const toolchain::Source& mutant);
  // The mutant, built and limited as a submission is. Its program is null if that build fails.
  TestedProgram as_graded(const toolchain::Source& mutant);
  // The cause of a JE in any run so far, or empty. A JE does not count as catching a mutant.
  [[nodiscard]] std::string judge_error() const;

 private:
  using Cases = std::vector<std::size_t>;

  std::optional<grade::CaseRun> time_reference(const toolchain::Source& reference);
  [[nodiscard]] Limits tightened(Duration reference_time) const;
  [[nodiscard]] Cases most_catches_first() const;
  Verdict attempt(grade::Solution& solution, const Limits& limits, std::size_t index);
  TestedProgram for_search(grade::Solution& solution, const Limits& limits) const;
  void count_catch(std::size_t index);
  Outcome run_as_graded(const toolchain::Source& mutant, const Cases& cases);

  grade::Workspace& workspace_;
  grade::PreparedProblem& prepared_;
  Limits limits_;
  int start_cost_;
  Cases cases_;  // Those that run a program. A mutant is not caught by a rule for its source.
  toolchain::BuildMode mode_ = toolchain::BuildMode::quick;
  std::vector<Duration> reference_times_;
  mutable std::mutex mutex_;
  std::vector<std::size_t> catches_;
  std::string judge_error_;
};

}  // namespace judge::explain
