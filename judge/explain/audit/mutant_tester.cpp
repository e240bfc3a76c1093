#include "explain/audit/mutant_tester.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "explain/stress/searchable.hpp"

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
  for (std::size_t index = 0; index < prepared.cases().size(); ++index) {
    if (prepared.cases()[index].data.runs_program()) cases_.push_back(index);
  }
  if (cases_.empty()) {
    throw UserError{prepared.problem().where,
                    "no case runs a program, so there are no tests to audit",
                    "add a case with an input or with code"};
  }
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
  grade::Solution solution{workspace_, prepared_.tools(), reference, mode_};
  std::optional<grade::CaseRun> failure;
  workspace_.workers.for_each(cases_.size(), [&](std::size_t position) {
    if (const std::lock_guard lock{mutex_}; failure) return;
    const std::size_t index = cases_[position];
    const auto run = solution.run(prepared_.cases()[index].data, limits_);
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
  Cases order = cases_;
  const std::lock_guard lock{mutex_};
  std::ranges::stable_sort(order, std::greater{},
                           [&](std::size_t index) { return catches_[index]; });
  return order;
}

Verdict MutantTester::attempt(grade::Solution& solution, const Limits& limits, std::size_t index) {
  const auto run = solution.run(prepared_.cases()[index].data, limits);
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
  grade::Solution solution{workspace_, prepared_.tools(), mutant, mode_};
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
    const auto verdict = attempt(solution, limits, index);
    if (verdict == Verdict::compile_error) return {};
    if (is_overrun(verdict)) {
      overrun.push_back(index);
      time_for_overruns -= limits.time;
    } else if (is_rejection(verdict)) {
      count_catch(index);
      return {.compiles = true};
    }
  }
  if (overrun.empty()) {
    const Limits limits = tightened(*std::ranges::max_element(reference_times_));
    return {true, Survivor{mutant, for_search(solution, limits)}};
  }
  overrun.insert(overrun.end(), untried.begin(), untried.end());
  return run_as_graded(mutant, overrun);
}

MutantTester::Outcome MutantTester::run_as_graded(const toolchain::Source& mutant,
                                                  const Cases& cases) {
  grade::Solution solution{workspace_, prepared_.tools(), mutant};
  for (const auto index : cases) {
    const Verdict verdict = attempt(solution, limits_, index);
    if (is_rejection(verdict)) return {.compiles = verdict != Verdict::compile_error};
  }
  return {true, Survivor{mutant, for_search(solution, limits_), true}};
}

TestedProgram MutantTester::as_graded(const toolchain::Source& mutant) {
  grade::Solution solution{workspace_, prepared_.tools(), mutant};
  return for_search(solution, limits_);
}

TestedProgram MutantTester::for_search(grade::Solution& solution, const Limits& limits) const {
  return {is_searchable(prepared_.problem()) ? solution.build(nullptr).program : nullptr, limits,
          start_cost_};
}

std::string MutantTester::judge_error() const {
  const std::lock_guard lock{mutex_};
  return judge_error_;
}

}  // namespace judge::explain
