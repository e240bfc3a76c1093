#include "grade/unit_run.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "grade/verdicts.hpp"
#include "support/text.hpp"

namespace judge::grade {
namespace {

using UnitResult = toolchain::UnitReport::Result;

constexpr std::size_t longest_unit_message = 300;

}  // namespace

UnitRun::UnitRun(const CaseData& data, const Limits& limits)
    : framework_{toolchain::framework_of(data.harness->unit->file)},
      limits_{limits},
      test_{data.unit_test},
      secret_{data.harness->secret} {}

Limits UnitRun::limits_with_start() const {
  Limits limits = limits_;
  limits.time += framework_->start_time;
  limits.memory.count += framework_->start_memory.count;
  // The driver's own lines, and its account of a failure.
  limits.output.count += kibibytes(16).count;
  return limits;
}

void UnitRun::read(sandbox::Outcome& outcome) {
  report_ = toolchain::take_unit_report(outcome.errors, token_);
  const bool reports_its_start = framework_->start_time != Duration{};
  if (reports_its_start && !report_.start && report_.result == UnitResult::none) {
    const auto said = split_lines(trim(outcome.errors));
    throw JudgeError{fmt::format(
        "{} {} before it was ready for the tests; check the memory limit and the course's "
        "settings{}",
        framework_->name, sandbox::describe(outcome),
        secret_ || said.empty() ? "" : ": " + printable(clip(said.back(), longest_unit_message)))};
  }
  outcome.usage.cpu -= std::min(outcome.usage.cpu, report_.start.value_or(Duration{}));
  const bool ended_itself =
      outcome.ending == sandbox::Ending::exited || outcome.ending == sandbox::Ending::signalled;
  if (ended_itself && outcome.usage.cpu > limits_.time)
    outcome.ending = sandbox::Ending::time_limit;
}

bool UnitRun::was_skipped() const { return report_.result == UnitResult::skipped; }

CaseRun UnitRun::verdict(const sandbox::Outcome& outcome) const {
  const std::string said = printable(clip(report_.message, longest_unit_message));
  const auto failure = [](Verdict verdict, std::string message) {
    return CaseRun{.verdict = verdict, .message = std::move(message)};
  };
  if (outcome.ending == sandbox::Ending::exited && report_.result == UnitResult::crashed) {
    return failure(Verdict::runtime_error, said);
  }
  if (auto fault = fault_of(outcome, limits_)) return *fault;
  switch (report_.result) {
    case UnitResult::passed:
      return {.verdict = Verdict::accepted, .credit = 1};
    case UnitResult::failed:
      return failure(Verdict::wrong_answer, said);
    case UnitResult::skipped:
      return failure(Verdict::wrong_answer, "the test was skipped, and so did not pass");
    case UnitResult::missing:
      return failure(Verdict::wrong_answer, "with this program, the file has no such test");
    default:
      return failure(Verdict::runtime_error, "ended the program before the test was over");
  }
}

std::optional<UnitFault> fault_of_reference(const UnitRun& run, const sandbox::Outcome& outcome) {
  const CaseRun judged = run.verdict(outcome);
  if (judged.verdict == Verdict::accepted) return std::nullopt;
  const std::string to_void =
      "fix: disable it in its file, or void it with an entry that has `unit`, `tests` and `void`\n";
  if (run.was_skipped()) return UnitFault{"skips the test", to_void};
  if (contains(outcome.errors, "gtest-death-test.cc")) {
    return UnitFault{"cannot run a death test",
                     "a death test starts a process, which the sandbox does not allow\n" + to_void};
  }
  return UnitFault{run.lists() ? "does not get as far as the tests" : "does not pass",
                   judged.message + "\n" + outcome.errors};
}

}  // namespace judge::grade
