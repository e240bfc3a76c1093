#include "grade/score.hpp"

#include <algorithm>
#include <cmath>

namespace judge::grade {
namespace {

double to_hundredths(double points) { return std::round(points * 100) / 100; }

double points_per_weight(const Problem& problem) {
  double weights = 0;
  for (const auto& set : problem.sets) weights += set.weight;
  return weights > 0 ? problem.points / weights : 0;
}

// Never full marks for less than everything.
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
  bool complete = !result.cases.empty();
  auto next_case = result.cases.begin();
  for (const auto& set : problem.sets) {
    std::size_t passed = 0;
    for (; next_case != result.cases.end() && next_case->set == set.name; ++next_case) {
      passed += next_case->verdict == Verdict::accepted ? 1 : 0;
    }
    const bool all_passed = passed == set.cases.size();
    if (set.scoring == TestSet::Scoring::all && !all_passed) passed = 0;
    const double set_earned = set.weight * rate * static_cast<double>(passed) /
                              static_cast<double>(std::max<std::size_t>(set.cases.size(), 1));
    earned += set_earned;
    complete = complete && (all_passed || set.weight == 0);

    const double maximum = maxima[result.sets.size()];
    result.sets.push_back({.name = set.name, .hidden = set.hidden, .max_score = maximum});
    if (scored)
      result.sets.back().score = all_passed ? maximum : partial_marks(set_earned, maximum);
  }

  result.max_score = to_hundredths(problem.points);
  if (scored) result.score = complete ? result.max_score : partial_marks(earned, result.max_score);
}

}  // namespace judge::grade
