#include "grade/case_plan.hpp"

#include <algorithm>
#include <set>
#include <string_view>

namespace judge::grade {

bool Skipping::skips_all_after(Verdict verdict) const {
  const bool over_limit = verdict == Verdict::time_limit || verdict == Verdict::memory_limit ||
                          verdict == Verdict::output_limit;
  // After a JE there will be no score, and a checker that hangs would hang on every case.
  return verdict == Verdict::judge_error || (over_limit && stop_at_limit) ||
         (fail_fast && verdict != Verdict::accepted);
}

std::vector<PlannedCase> plan_cases(const PreparedProblem& prepared, const CaseRuns& runs,
                                    const Skipping& skipping) {
  const auto& after_timeouts = prepared.problem().after_timeouts;
  std::vector<PlannedCase> plan;
  std::set<std::string_view> passed;
  const auto has_passed = [&](const std::string& name) { return passed.contains(name); };
  std::size_t timeouts = 0;
  std::size_t index = 0;
  for (const TestSet& set : prepared.problem().sets) {
    bool all_passed = std::ranges::all_of(set.needs, has_passed);
    bool can_score = all_passed;
    for (; index < runs.size() && prepared.cases()[index].set == &set; ++index) {
      if (!can_score && !skipping.all_cases) continue;
      plan.push_back({index, after_timeouts && timeouts >= after_timeouts->count});
      const auto& run = runs[index];
      all_passed = all_passed && run && run->verdict == Verdict::accepted;
      if (!run) continue;
      if (skipping.skips_all_after(run->verdict)) return plan;
      // A case that runs only for `all_cases` must not change the score.
      if (can_score && run->verdict == Verdict::time_limit) ++timeouts;
      if (set.scoring == TestSet::Scoring::all && run->verdict != Verdict::accepted) {
        can_score = false;
      }
    }
    if (all_passed) passed.insert(set.name);
  }
  return plan;
}

}  // namespace judge::grade
