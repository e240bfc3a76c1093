#include "grade/score.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "model/score.hpp"

namespace judge::grade {
namespace {

double points_per_weight(const Problem& problem) {
  double weights = 0;
  for (const auto& set : problem.sets) weights += set.weight;
  return weights > 0 ? problem.points / weights : 0;
}

// Rounds to two decimals, but never up to the maximum: 99.999 of 100 is 99.99.
double partial_marks(double earned, double maximum) {
  return std::max(0.0, std::min(to_hundredths(earned), to_hundredths(maximum - 0.01)));
}

}  // namespace

std::vector<double> points_of_sets(const Problem& problem) {
  const double rate = points_per_weight(problem);
  std::vector<double> points;
  double running_total = 0;
  for (const auto& set : problem.sets) {
    const double before = to_hundredths(running_total);
    running_total += set.weight * rate;
    points.push_back(to_hundredths(to_hundredths(running_total) - before));
  }
  return points;
}

void score(const Problem& problem, SubmissionResult& result, bool fail_fast) {
  const double rate = points_per_weight(problem);
  const auto maxima = points_of_sets(problem);
  const bool scored =
      result.verdict != Verdict::judge_error &&
      !(fail_fast && result.verdict != Verdict::accepted && result.verdict != Verdict::missing);

  double earned = 0;
  const bool ran = !result.cases.empty();
  bool complete = ran;
  std::set<std::string> passed;
  auto next_case = result.cases.begin();
  for (const auto& set : problem.sets) {
    // A set whose cases are all void has none to fail, so it earns its points.
    bool all_passed = ran;
    double credit = 0;
    double weights = 0;
    for (; next_case != result.cases.end() && next_case->set == set.name; ++next_case) {
      if (next_case->voided) continue;
      all_passed = all_passed && next_case->credit == 1;
      credit += next_case->credit * next_case->weight;
      weights += next_case->weight;
    }
    std::vector<std::string> unmet_needs = ran ? set.needs : std::vector<std::string>{};
    std::erase_if(unmet_needs, [&](const std::string& name) { return passed.contains(name); });
    if (!unmet_needs.empty() || (set.scoring == TestSet::Scoring::all && !all_passed)) {
      all_passed = false;
      credit = 0;
    }
    if (all_passed) passed.insert(set.name);
    // A case of weight 0 may fail at no cost.
    const bool earns_all = all_passed || (credit > 0 && credit == weights);
    const double points = set.weight * rate;
    const double set_earned = earns_all ? points : credit > 0 ? points * credit / weights : 0;
    earned += set_earned;
    complete = complete && (earns_all || set.weight == 0);

    const double maximum = maxima[result.sets.size()];
    result.sets.push_back({.name = set.name,
                           .hidden = set.hidden,
                           .max_score = maximum,
                           .all_or_nothing = set.scoring == TestSet::Scoring::all,
                           .unmet_needs = std::move(unmet_needs)});
    if (scored) result.sets.back().score = earns_all ? maximum : partial_marks(set_earned, maximum);
  }

  result.max_score = to_hundredths(problem.points);
  if (!scored) return;
  result.score = complete ? result.max_score : partial_marks(earned, result.max_score);
  // Nine decimals hide the error of floating point, so that a round score has no rounding at all.
  if (!complete) result.rounding = std::round((earned - *result.score) * 1e9) / 1e9;
}

}  // namespace judge::grade
