#pragma once

#include <mutex>
#include <vector>

#include "explain/search.hpp"
#include "grade/exam.hpp"

namespace judge::explain {

// A mutant that passed every test.
struct Survivor {
  toolchain::Source source{};
  Suspect suspect{};
  // Whether it was built and limited as a submission is. If not, running out of time or memory
  // proves nothing.
  bool as_graded = false;
};

constexpr bool is_overrun(Verdict verdict) {
  return verdict == Verdict::time_limit || verdict == Verdict::memory_limit;
}

// Runs a problem's tests on mutants of its reference as cheaply as it can: unoptimised builds, time
// limits a few times what the reference needs, and first the cases that have caught the most. A
// mutant that only overruns those limits is tried again as a submission would be.
// Safe to share between tasks.
class Gauntlet {
 public:
  struct Outcome {
    bool compiles = false;
    std::optional<Survivor> survivor{};
  };

  // Throws UserError if the reference itself does not pass.
  Gauntlet(grade::Workspace& workspace, grade::Exam& exam, const toolchain::Source& reference);

  Outcome run(const toolchain::Source& mutant);
  // Built and limited as a submission. Its program is null if it does not compile that way.
  Suspect as_graded(const toolchain::Source& mutant);
  // Why a run could not be judged, if one could not. Such a run catches nothing.
  [[nodiscard]] std::string judge_error() const;

 private:
  using Cases = std::vector<std::size_t>;

  std::optional<grade::Attempt> time_reference(const toolchain::Source& reference);
  [[nodiscard]] Limits tightened(Duration reference_time) const;
  [[nodiscard]] Cases deadliest_first() const;
  Verdict attempt(const toolchain::Program& program, const Limits& limits, std::size_t index);
  void count_catch(std::size_t index);
  Outcome run_as_graded(const toolchain::Source& mutant, const Cases& cases);

  grade::Workspace& workspace_;
  grade::Exam& exam_;
  Limits limits_;
  toolchain::Flavour flavour_ = toolchain::Flavour::quick;
  std::vector<Duration> reference_times_;
  mutable std::mutex mutex_;
  std::vector<std::size_t> catches_;
  std::string judge_error_;
};

}  // namespace judge::explain
