#include <algorithm>

#include "author/import/kattis/globs.hpp"
#include "author/import/kattis/steps.hpp"
#include "author/import/kattis/time_limit.hpp"

namespace judge::author::kattis {
namespace {

std::vector<const Submission*> fast_languages_first(const Job& job,
                                                    const std::vector<Submission>& submissions) {
  const Words order{"cpp", "c", "rust", "java"};
  std::vector<const Submission*> sorted;
  sorted.reserve(submissions.size());
  for (const Submission& submission : submissions) sorted.push_back(&submission);
  std::ranges::stable_sort(sorted, {}, [&](const Submission* submission) {
    return std::ranges::find(order, language_of(job, submission->sample.file)) - order.begin();
  });
  return sorted;
}

// A wrong submission counts with all its cases, also those after its first failure.
std::vector<Timing> measure(const Job& job, Trial& trial,
                            const std::vector<const Submission*>& submissions) {
  std::vector<Timing> timings;
  for (const Submission* submission : submissions) {
    if (submission->lower_bound.empty()) continue;
    const auto allowed = [&](Verdict verdict) {
      if (submission->sample.must_be_accepted()) return verdict == Verdict::accepted;
      return verdict != Verdict::time_limit && verdict != Verdict::judge_error;
    };
    const auto slowest = trial.slowest_time(*submission, allowed, [&](const Case& one) {
      return is_among(one, submission->lower_bound);
    });
    if (slowest) {
      timings.push_back({submission, *slowest});
    } else {
      job.note(submission->name +
               " does not run here as the package says, so it does not count for the time limit; "
               "`judge verify` tells why.");
    }
  }
  return timings;
}

// One that has just been measured on every case has passed them, and need not run again.
void choose_reference(const Job& job, Trial& trial,
                      const std::vector<const Submission*>& submissions,
                      const std::vector<Timing>& timings, bool measured) {
  for (const Submission* submission : submissions) {
    if (job.problem.reference) return;
    if (!submission->sample.must_be_accepted()) continue;
    const bool was_tried = measured && std::ranges::count(submission->lower_bound, "*") > 0;
    if (was_tried ? std::ranges::count(timings, submission, &Timing::submission) > 0
                  : trial.slowest_time(*submission, std::not_fn(is_failure)).has_value()) {
      trial.adopt_as_reference(*submission);
    } else if (!was_tried) {
      job.note(submission->name + " does not pass here; `judge verify` tells why.");
    }
  }
  if (job.problem.reference || job.interactive) return;
  job.note(
      "No accepted submission can be the reference, so `judge add` has none to ask. Grading uses "
      "the package's answers.");
}

// A package requires only that some case gets the expected verdict, but the judge reports the
// first failure. If a permitted failure comes first, as WA before TLE, it becomes expected too.
void widen_expectation(const Job& job, Trial& trial, Submission& submission) {
  auto& expected = submission.sample.expected;
  const auto is_expected = [&](Verdict verdict) {
    return std::ranges::count(expected, verdict) > 0;
  };
  const auto may_come_first = [&](Verdict verdict) {
    return is_failure(verdict) && !is_expected(verdict);
  };
  if (std::ranges::none_of(submission.permitted, may_come_first) || !trial.builds(submission)) {
    return;
  }
  std::optional<Verdict> first;
  const auto& cases = trial.cases();
  for (std::size_t index = 0; index < cases.size(); ++index) {
    job.workspace.progress("Trying " + submission.name, index, cases.size());
    const Verdict verdict = trial.attempt(submission, cases[index]).verdict;
    if (!is_failure(verdict)) continue;
    if (is_expected(verdict) && first) expected.push_back(*first);
    if (!may_come_first(verdict) || std::ranges::count(submission.permitted, verdict) == 0) return;
    first = first.value_or(verdict);
  }
}

}  // namespace

void try_programs(Job& job, std::vector<Submission>& submissions) {
  Trial trial{job};
  const auto stated = stated_time_limit(job);
  set_time_limit(job, stated.value_or(generous_time));
  trial.try_checker();
  trial.try_validators();
  const auto sorted = fast_languages_first(job, submissions);
  const auto timings = stated ? std::vector<Timing>{} : measure(job, trial, sorted);
  if (!stated) derive_time_limit(job, timings);
  choose_reference(job, trial, sorted, timings, !stated);
  if (!stated) check_upper_bounds(job, trial, submissions);
  for (Submission& submission : submissions) widen_expectation(job, trial, submission);
}

}  // namespace judge::author::kattis
