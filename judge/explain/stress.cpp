#include "explain/stress.hpp"

#include <algorithm>

#include "grade/grader.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

using namespace std::literals;

Duration usual_budget(const SubmissionResult& result) {
  // One run to find a timeout, a moment to shrink it, and one run to confirm the result.
  const Duration two_timeouts = result.limits.time * 5 / 2 + 1s;
  return std::max<Duration>(4s, result.verdict == Verdict::time_limit ? two_timeouts : 0s);
}

std::optional<Failure> known_failure(const grade::Exam& exam, const SubmissionResult& result) {
  const auto failures = visible_failures(exam, result);
  if (failures.empty()) return {};
  const CaseResult& item = result.cases[failures.front()];
  return Failure{exam.cases()[failures.front()].question,
                 {.verdict = item.verdict,
                  .usage = item.usage,
                  .message = item.message,
                  .evidence = item.evidence}};
}

std::string note_on(const Problem& problem, const Failure& failure, const Deadline& deadline) {
  if (problem.validators.empty()) {
    return "The problem has no validator, so the input was not shrunk: it is the smallest failing "
           "one among those generated and the visible cases.";
  }
  const bool timed_out = failure.attempt.verdict == Verdict::time_limit;
  if (deadline.left() > (timed_out ? failure.attempt.usage.wall : 0s)) return "";
  return "Time ran out, so there may be a smaller input.";
}

}  // namespace

std::vector<std::size_t> visible_failures(const grade::Exam& exam, const SubmissionResult& result) {
  std::vector<std::size_t> failures;
  for (std::size_t i = 0; i < std::min(result.cases.size(), exam.cases().size()); ++i) {
    const Verdict verdict = result.cases[i].verdict;
    if (!exam.cases()[i].set->hidden && is_failure(verdict) && verdict != Verdict::judge_error) {
      failures.push_back(i);
    }
  }
  std::ranges::stable_sort(failures, {}, [&](std::size_t i) {
    return std::pair{result.cases[i].verdict != result.verdict,
                     exam.cases()[i].question.input.size()};
  });
  return failures;
}

std::optional<Failure> stress(InputPool& pool, const Submission& submission,
                              SubmissionResult& result, std::optional<Duration> budget) {
  const Problem& problem = pool.exam().problem();
  const auto source = grade::source_of(pool.workspace(), problem, submission);
  if (!source || result.cases.empty() || result.verdict == Verdict::compile_error ||
      result.verdict == Verdict::judge_error) {
    return {};
  }
  const Suspect suspect{pool.workspace().build(*source).program, result.limits, source->language};
  if (!suspect.program) return {};
  pool.build_programs();

  const Duration time = budget.value_or(usual_budget(result));
  auto failure = pool.has_answers() ? known_failure(pool.exam(), result) : std::nullopt;
  // The run that found that failure was a part of the search.
  const Duration spent = failure ? std::min(failure->attempt.usage.wall, time / 2) : 0s;
  const Deadline deadline = Deadline::after(time - spent).earlier_by(time / 25);
  const std::string origin = failure ? "The search started from a visible case that failed. " : "";
  result.search = {.seed = pool.seed(), .inputs_tried = 1};
  if (!failure) {
    auto found = find_failure(pool, suspect, deadline);
    result.search = found.summary;
    failure = std::move(found.failure);
  }
  if (!failure) return {};
  failure = minimise(pool, suspect, std::move(*failure), deadline);
  result.counterexample = counterexample_of(*failure);
  result.search->note = trim(origin + note_on(problem, *failure, deadline));
  return failure;
}

}  // namespace judge::explain
