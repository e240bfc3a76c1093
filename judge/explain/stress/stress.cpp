#include "explain/stress/stress.hpp"

#include <algorithm>
#include <map>

#include "explain/stress/searchable.hpp"
#include "grade/submission.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

using namespace std::literals;

Duration usual_budget(const SubmissionResult& result) {
  // A timeout needs one full run to be found, some time to be shrunk, and one run to be confirmed.
  const Duration two_timeouts = result.limits.time * 5 / 2 + 1s;
  return std::max<Duration>(default_budget,
                            result.verdict == Verdict::time_limit ? two_timeouts : 0s);
}

std::optional<Failure> known_failure(const grade::PreparedProblem& prepared,
                                     const SubmissionResult& result) {
  auto failures = visible_failures(prepared, result);
  std::erase_if(failures, [](const grade::PreparedCase* item) { return !is_searchable(*item); });
  if (failures.empty()) return {};
  const CaseResult& item = result.cases[failures.front()->position];
  return Failure{failures.front()->data,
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
  const bool timed_out = failure.run.verdict == Verdict::time_limit;
  if (deadline.left() > (timed_out ? failure.run.usage.wall : 0s)) return "";
  return "Time ran out, so there may be a smaller input.";
}

// Nothing if the submission never ran.
std::optional<TestedProgram> program_to_test(InputPool& pool, const Submission& submission,
                                             const SubmissionResult& result) {
  const auto source = grade::source_of(pool.workspace(), pool.prepared().problem(), submission);
  if (!source || result.cases.empty() || result.verdict == Verdict::judge_error) {
    return {};
  }
  const auto program = pool.workspace().build(*source).program;
  if (!program) return {};
  return TestedProgram{
      .program = program,
      .limits = result.limits,
      .start_cost = pool.workspace().toolchain.language(source->language).start_cost,
      .source = digest_of_contents(*source),
      .passes_tests = result.verdict == Verdict::accepted};
}

std::string sentences(std::vector<std::string> parts) {
  std::erase(parts, "");
  return join(parts, " ");
}

}  // namespace

std::vector<const grade::PreparedCase*> visible_failures(const grade::PreparedProblem& prepared,
                                                         const SubmissionResult& result) {
  std::vector<const grade::PreparedCase*> failures;
  if (result.cases.empty()) return failures;
  for (const grade::PreparedCase& item : prepared.cases()) {
    const Verdict verdict = result.cases[item.position].verdict;
    if (!is_secret(*item.set) && is_rejection(verdict)) {
      failures.push_back(&item);
    }
  }
  std::ranges::stable_sort(failures, {}, [&](const grade::PreparedCase* item) {
    return std::pair{result.cases[item->position].verdict != result.verdict,
                     item->data.input.size()};
  });
  return failures;
}

void require_something_to_search(const InputPool& pool, const SubmissionResult& result) {
  const auto obstacle = pool.obstacle();
  if (!obstacle) return;
  const Problem& problem = pool.prepared().problem();
  const bool can_shrink = pool.has_answers() && !problem.validators.empty();
  if (can_shrink && known_failure(pool.prepared(), result)) return;
  if (!is_searchable(problem)) {
    throw UserError{
        problem.where, "nothing can be searched: " + *obstacle,
        "`judge grade --explain` can still point at a faulty line, and `judge audit` can "
        "list the mistakes that no test catches"};
  }
  throw UserError{
      problem.where, "nothing can be searched: " + *obstacle,
      can_shrink ? "add a visible case of up to 8 KB, or `generator:` and `stress:`"
                 : "a search needs `reference:`, and `generator:` or `validator:`. Without them, "
                   "`judge grade --explain` can still point at a faulty line"};
}

std::optional<Failure> stress(InputPool& pool, const Submission& submission,
                              SubmissionResult& result, std::optional<Duration> budget) {
  const Problem& problem = pool.prepared().problem();
  if (!is_searchable(problem)) {
    if (!result.cases.empty()) result.search = summary_of_no_search(pool);
    return {};
  }
  const auto tested = program_to_test(pool, submission, result);
  if (!tested) return {};
  pool.build_programs();

  const Duration time = budget.value_or(usual_budget(result));
  auto failure = pool.has_answers() ? known_failure(pool.prepared(), result) : std::nullopt;
  if (failure && !is_confirmed(pool, *tested, *failure)) failure.reset();
  // The run of that case counts towards the budget.
  const Duration spent = failure ? std::min(failure->run.usage.wall, time / 2) : 0s;
  Deadline deadline = Deadline::after(time - spent).earlier_by(time / 25);
  const std::string origin = failure ? "The search started from a visible case that failed." : "";
  result.search = {.seed = pool.seed(), .inputs_tried = 1};
  if (!failure) {
    auto found = find_failure(pool, *tested, deadline);
    result.search = found.summary;
    failure = std::move(found.failure);
  }
  if (!failure) {
    const std::string kinds = unsearched_kinds(problem);
    if (!kinds.empty() && result.search->inputs_tried > 0) {
      result.search->note =
          sentences({result.search->note, "Cases with " + kinds + " were not searched."});
    }
    return {};
  }
  failure = minimise(pool, *tested, *failure, deadline);
  result.counterexample = counterexample_of(*failure);
  result.search->note =
      sentences({origin, note_on(problem, *failure, deadline), describe_trouble(pool)});
  return failure;
}

std::vector<grade::CaseData> distinct_cases(const std::vector<grade::CaseData>& cases) {
  std::map<std::pair<std::uint64_t, Digest>, grade::CaseData> by_input;
  for (const auto& data : cases)
    by_input.try_emplace({data.input.size(), data.input.digest()}, data);
  std::vector<grade::CaseData> distinct;
  distinct.reserve(by_input.size());
  for (auto& entry : by_input) distinct.push_back(std::move(entry.second));
  return distinct;
}

void try_counterexamples(InputPool& pool, const std::vector<grade::CaseData>& cases,
                         const Submission& submission, SubmissionResult& result) {
  if (cases.empty() || result.counterexample || !result.search) return;
  const auto tested = program_to_test(pool, submission, result);
  if (!tested) return;
  for (const grade::CaseData& data : cases) {
    const auto failure = failure_on(pool, *tested, data, Deadline::never());
    if (!failure || !is_confirmed(pool, *tested, *failure) ||
        is_borderline(pool, *tested, *failure)) {
      continue;
    }
    result.counterexample = counterexample_of(*failure);
    result.search = {.seed = pool.seed(),
                     .inputs_tried = result.search->inputs_tried + 1,
                     .note = "This input was found in the search of another submission."};
    return;
  }
}

}  // namespace judge::explain
