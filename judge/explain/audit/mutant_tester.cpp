#include "explain/audit/mutant_tester.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "explain/shrink/document.hpp"

namespace judge::explain {
namespace {

using namespace std::literals;

}  // namespace

MutantTester::MutantTester(grade::Workspace& workspace, grade::PreparedProblem& prepared,
                           const toolchain::Source& reference)
    : workspace_{workspace},
      prepared_{prepared},
      limits_{workspace.toolchain.limits_for(reference.language, prepared.problem())},
      start_cost_{workspace.toolchain.language(reference.language).start_cost},
      reference_times_(prepared.cases().size()),
      catches_(prepared.cases().size()) {
  workspace.toolchain.start_batch({reference}, mode_);
  if (!time_reference(reference)) return;
  // The reference fails without optimisation, so its mutants are optimised too.
  mode_ = toolchain::BuildMode::judged;
  const auto failure = time_reference(reference);
  if (!failure) return;
  if (failure->verdict == Verdict::judge_error) throw JudgeError{failure->cause};
  throw UserError{{*prepared.problem().reference},
                  fmt::format("the reference gets {} on its own tests, so every mutant would too",
                              code_of(failure->verdict)),
                  fmt::format("run \"judge verify {}\" to see where", prepared.problem().id)};
}

std::optional<grade::CaseRun> MutantTester::time_reference(const toolchain::Source& reference) {
  const auto program = workspace_.build(reference, mode_).program;
  if (!program) return grade::CaseRun{.verdict = Verdict::compile_error};
  std::optional<grade::CaseRun> failure;
  workspace_.workers.for_each(prepared_.cases().size(), [&](std::size_t index) {
    if (const std::lock_guard lock{mutex_}; failure) return;
    const auto run = prepared_.tools().run_case(*program, limits_, prepared_.cases()[index].data);
    reference_times_[index] = run.usage.cpu;
    if (const std::lock_guard lock{mutex_}; is_failure(run.verdict)) failure = run;
  });
  return failure;
}

// A few times what the reference needs. That also leaves a mutant no time to fill much memory.
Limits MutantTester::tightened(Duration reference_time) const {
  auto limits = limits_;
  limits.time = std::min<Duration>(limits.time, 4 * reference_time + 10ms);
  return limits;
}

MutantTester::Cases MutantTester::most_catches_first() const {
  Cases order = indexes_below(catches_.size());
  const std::lock_guard lock{mutex_};
  std::ranges::stable_sort(order, std::greater{},
                           [&](std::size_t index) { return catches_[index]; });
  return order;
}

Verdict MutantTester::attempt(const toolchain::Program& program, const Limits& limits,
                              std::size_t index) {
  const auto run = prepared_.tools().run_case(program, limits, prepared_.cases()[index].data);
  if (run.verdict == Verdict::judge_error) {
    const std::lock_guard lock{mutex_};
    judge_error_ = run.cause;
  }
  return run.verdict;
}

void MutantTester::count_catch(std::size_t index) {
  const std::lock_guard lock{mutex_};
  ++catches_[index];
}

MutantTester::Outcome MutantTester::run(const toolchain::Source& mutant) {
  const auto program = workspace_.build(mutant, mode_).program;
  if (!program) return {};
  // Confirming an overrun costs a whole time limit, so for a while other cases are tried first, in
  // the hope of a wrong answer.
  auto time_for_overruns = limits_.time / 8;
  Cases overrun;
  Cases untried;
  for (const auto index : most_catches_first()) {
    if (time_for_overruns < 0s) {
      untried.push_back(index);
      continue;
    }
    const auto limits = tightened(reference_times_[index]);
    const auto verdict = attempt(*program, limits, index);
    if (is_overrun(verdict)) {
      overrun.push_back(index);
      time_for_overruns -= limits.time;
    } else if (is_rejection(verdict)) {
      count_catch(index);
      return {.compiles = true};
    }
  }
  if (overrun.empty()) {
    return {true, Survivor{mutant,
                           {program, tightened(*std::ranges::max_element(reference_times_)),
                            start_cost_}}};
  }
  overrun.insert(overrun.end(), untried.begin(), untried.end());
  return run_as_graded(mutant, overrun);
}

MutantTester::Outcome MutantTester::run_as_graded(const toolchain::Source& mutant,
                                                  const Cases& cases) {
  const auto tested = as_graded(mutant);
  if (!tested.program) return {};
  for (const auto index : cases) {
    if (is_rejection(attempt(*tested.program, limits_, index))) return {.compiles = true};
  }
  return {true, Survivor{mutant, tested, true}};
}

TestedProgram MutantTester::as_graded(const toolchain::Source& mutant) {
  return {workspace_.build(mutant).program, limits_, start_cost_};
}

std::string MutantTester::judge_error() const {
  const std::lock_guard lock{mutex_};
  return judge_error_;
}

}  // namespace judge::explain
