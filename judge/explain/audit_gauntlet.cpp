#include "explain/audit_gauntlet.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace judge::explain {
namespace {

using namespace std::literals;

constexpr bool is_rejection(Verdict verdict) {
  return is_failure(verdict) && verdict != Verdict::judge_error;
}

}  // namespace

Gauntlet::Gauntlet(grade::Workspace& workspace, grade::Exam& exam,
                   const toolchain::Source& reference)
    : workspace_{workspace},
      exam_{exam},
      limits_{workspace.toolchain.limits_for(reference.language, exam.problem())},
      reference_times_(exam.cases().size()),
      catches_(exam.cases().size()) {
  workspace.toolchain.anticipate({reference}, flavour_);
  if (!time_reference(reference)) return;
  // It needs the optimiser to meet the limits, so its mutants do too.
  flavour_ = toolchain::Flavour::judged;
  const auto failure = time_reference(reference);
  if (!failure) return;
  if (failure->verdict == Verdict::judge_error) throw JudgeError{failure->cause};
  throw UserError{{*exam.problem().reference},
                  fmt::format("the reference gets {} on its own tests, so every mutant would too",
                              code_of(failure->verdict)),
                  fmt::format("run \"judge verify {}\" to see where", exam.problem().id)};
}

std::optional<grade::Attempt> Gauntlet::time_reference(const toolchain::Source& reference) {
  const auto program = workspace_.build(reference, flavour_).program;
  if (!program) return grade::Attempt{.verdict = Verdict::compile_error};
  std::optional<grade::Attempt> failure;
  workspace_.workers.for_each(exam_.cases().size(), [&](std::size_t index) {
    if (const std::lock_guard lock{mutex_}; failure) return;
    const auto run = exam_.examiner().attempt(*program, limits_, exam_.cases()[index].question);
    reference_times_[index] = run.usage.cpu;
    if (const std::lock_guard lock{mutex_}; is_failure(run.verdict)) failure = run;
  });
  return failure;
}

// Too little time to eat much memory either.
Limits Gauntlet::tightened(Duration reference_time) const {
  auto limits = limits_;
  limits.time = std::min<Duration>(limits.time, 4 * reference_time + 10ms);
  return limits;
}

Gauntlet::Cases Gauntlet::deadliest_first() const {
  Cases order(catches_.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  const std::lock_guard lock{mutex_};
  std::ranges::stable_sort(order, std::greater{},
                           [&](std::size_t index) { return catches_[index]; });
  return order;
}

Verdict Gauntlet::attempt(const toolchain::Program& program, const Limits& limits,
                          std::size_t index) {
  const auto run = exam_.examiner().attempt(program, limits, exam_.cases()[index].question);
  if (run.verdict == Verdict::judge_error) {
    const std::lock_guard lock{mutex_};
    judge_error_ = run.cause;
  }
  return run.verdict;
}

void Gauntlet::count_catch(std::size_t index) {
  const std::lock_guard lock{mutex_};
  ++catches_[index];
}

Gauntlet::Outcome Gauntlet::run(const toolchain::Source& mutant) {
  const auto program = workspace_.build(mutant, flavour_).program;
  if (!program) return {};
  // After an overrun a wrong answer elsewhere is still the cheaper proof, up to a point.
  auto patience = limits_.time / 8;
  Cases overrun;
  Cases untried;
  for (const auto index : deadliest_first()) {
    if (patience < 0s) {
      untried.push_back(index);
      continue;
    }
    const auto limits = tightened(reference_times_[index]);
    const auto verdict = attempt(*program, limits, index);
    if (is_overrun(verdict)) {
      overrun.push_back(index);
      patience -= limits.time;
    } else if (is_rejection(verdict)) {
      count_catch(index);
      return {.compiles = true};
    }
  }
  if (overrun.empty()) {
    return {true, Survivor{mutant,
                           {program, tightened(*std::ranges::max_element(reference_times_)),
                            mutant.language}}};
  }
  overrun.insert(overrun.end(), untried.begin(), untried.end());
  return run_as_graded(mutant, overrun);
}

Gauntlet::Outcome Gauntlet::run_as_graded(const toolchain::Source& mutant, const Cases& cases) {
  const auto suspect = as_graded(mutant);
  if (!suspect.program) return {};
  for (const auto index : cases) {
    if (is_rejection(attempt(*suspect.program, limits_, index))) return {.compiles = true};
  }
  return {true, Survivor{mutant, suspect, true}};
}

Suspect Gauntlet::as_graded(const toolchain::Source& mutant) {
  return {workspace_.build(mutant).program, limits_, mutant.language};
}

std::string Gauntlet::judge_error() const {
  const std::lock_guard lock{mutex_};
  return judge_error_;
}

}  // namespace judge::explain
