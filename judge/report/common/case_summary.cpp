#include "report/common/case_summary.hpp"

#include <algorithm>

namespace judge::report {

const CaseResult* CaseSummary::failure_to_show() const {
  return verdict == Verdict::judge_error || first_with_evidence == nullptr ? first_failure
                                                                           : first_with_evidence;
}

CaseSummary summarise_cases(const SubmissionResult& submission, const SetResult* set) {
  CaseSummary sum;
  for (const auto& result : submission.cases) {
    if (set != nullptr && result.set != set->name) continue;
    ++(result.voided ? sum.voided : sum.cases);
    if (result.voided) continue;
    if (result.verdict == Verdict::accepted) ++sum.passed;
    if (result.verdict == Verdict::skipped) ++sum.skipped;
    sum.peak = {.cpu = std::max(sum.peak.cpu, result.usage.cpu),
                .wall = std::max(sum.peak.wall, result.usage.wall),
                .memory = std::max(sum.peak.memory, result.usage.memory)};
    if (!is_failure(result.verdict)) continue;
    if (has_partial_credit(result)) ++sum.partial;
    const bool outranks = result.verdict == Verdict::judge_error && sum.verdict != result.verdict;
    if (sum.first_failure == nullptr || outranks) {
      sum.first_failure = &result;
      sum.verdict = result.verdict;
    }
    if (sum.first_with_evidence == nullptr && result.evidence) sum.first_with_evidence = &result;
  }
  if ((sum.passed > 0 && sum.passed == sum.cases) || sum.all_void())
    sum.verdict = Verdict::accepted;
  if (submission.cases.empty()) sum.verdict = submission.verdict;
  return sum;
}

bool passed_in_full(const SetResult& set, const CaseSummary& sum) {
  return sum.verdict == Verdict::accepted && set.unmet_needs.empty();
}

bool has_set_results(const SubmissionResult& submission) {
  return !submission.sets.empty() && !submission.cases.empty() &&
         (submission.verdict != Verdict::compile_error || summarise_cases(submission).any_ran());
}

}  // namespace judge::report
