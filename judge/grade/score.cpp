#include "grade/score.hpp"

#include <algorithm>
#include <cmath>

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

void score(const Problem& problem, SubmissionResult& result) {
  const double rate = points_per_weight(problem);
  const auto maxima = points_of_sets(problem);
  const bool scored = result.verdict != Verdict::judge_error;

  double earned = 0;
  const bool ran = !result.cases.empty();
  bool complete = ran;
  auto next_case = result.cases.begin();
  for (const auto& set : problem.sets) {
    double credit = 0;
    for (; next_case != result.cases.end() && next_case->set == set.name; ++next_case) {
      credit += next_case->credit;
    }
    const auto cases = static_cast<double>(set.cases.size() - set.void_cases());
    const bool all_passed = ran && credit == cases;
    if (set.scoring == TestSet::Scoring::all && !all_passed) credit = 0;
    // A set whose cases are all void has none to fail, so it earns its points.
    const double set_earned =
        all_passed ? set.weight * rate : set.weight * rate * credit / std::max(cases, 1.0);
    earned += set_earned;
    complete = complete && (all_passed || set.weight == 0);

    const double maximum = maxima[result.sets.size()];
    result.sets.push_back({.name = set.name,
                           .hidden = set.hidden,
                           .max_score = maximum,
                           .all_or_nothing = set.scoring == TestSet::Scoring::all});
    if (scored)
      result.sets.back().score = all_passed ? maximum : partial_marks(set_earned, maximum);
  }

  result.max_score = to_hundredths(problem.points);
  if (!scored) return;
  result.score = complete ? result.max_score : partial_marks(earned, result.max_score);
  // Nine decimals hide the error of floating point, so that a round score has no rounding at all.
  if (!complete) result.rounding = std::round((earned - *result.score) * 1e9) / 1e9;
}

}  // namespace judge::grade
