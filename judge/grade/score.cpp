#include "grade/score.hpp"

#include <algorithm>
#include <cmath>

namespace judge::grade {
namespace {

double to_hundredths(double points) { return std::round(points * 100) / 100; }

// Never full marks for less than everything.
double marks_for(double maximum, double earned, bool complete) {
  if (complete) return maximum;
  return std::max(0.0, std::min(to_hundredths(earned), to_hundredths(maximum - 0.01)));
}

}  // namespace

void score(const Problem& problem, SubmissionResult& result) {
  double all_weights = 0;
  for (const auto& set : problem.sets) all_weights += set.weight;
  const auto points_for = [&](double weight) {
    return all_weights > 0 ? problem.points * weight / all_weights : 0;
  };
  const bool scored = result.verdict != Verdict::judge_error;

  result.sets.clear();
  double weight_so_far = 0;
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
    const double set_earned = points_for(set.weight) * static_cast<double>(passed) /
                              static_cast<double>(std::max<std::size_t>(set.cases.size(), 1));
    earned += set_earned;
    complete = complete && (all_passed || set.weight == 0);

    // Rounding the running total makes the sets' points add up to the problem's.
    const double before = to_hundredths(points_for(weight_so_far));
    weight_so_far += set.weight;
    const double maximum = to_hundredths(to_hundredths(points_for(weight_so_far)) - before);
    result.sets.push_back({.name = set.name, .hidden = set.hidden, .max_score = maximum});
    if (scored) result.sets.back().score = marks_for(maximum, set_earned, all_passed);
  }

  result.max_score = to_hundredths(problem.points);
  result.score.reset();
  if (scored) result.score = marks_for(result.max_score, earned, complete);
}

}  // namespace judge::grade
