#include "gradebook/whole_points.hpp"

#include <algorithm>
#include <cmath>

namespace judge::gradebook {
namespace {

long long round_down(std::optional<double> score) {
  constexpr double slack = 1e-6;  // For the error of floating point.
  return static_cast<long long>(score.value_or(0) + slack);
}

bool passed_set(const SubmissionResult& submission, const SetResult& set) {
  bool passed = false;
  for (const auto& result : submission.cases) {
    if (result.set != set.name) continue;
    if (is_failure(result.verdict)) return false;
    passed = passed || result.voided || result.verdict == Verdict::accepted;
  }
  return passed && set.unmet_needs.empty();
}

}  // namespace

WholePoints whole_points(const SubmissionResult& submission) {
  if (!submission.score) return {};
  const auto full = std::llround(submission.max_score);
  if (*submission.score >= submission.max_score) return {full, full};
  return {std::min(round_down(submission.score), std::max(0LL, full - 1)), full};
}

WholePoints whole_points(const Grades& grades) {
  WholePoints sum;
  for (const auto* submission : grades.counted) {
    const auto points = whole_points(*submission);
    sum.score += points.score;
    sum.max_score += points.max_score;
  }
  return sum;
}

std::vector<WholePoints> whole_points_by_set(const SubmissionResult& submission) {
  const auto& sets = submission.sets;
  std::vector<WholePoints> points(sets.size());
  if (!submission.score) return points;

  // Rounding the running total of the maximums keeps their sum right.
  double running_total = 0;
  long long shared_out = 0;
  for (std::size_t index = 0; index < sets.size(); ++index) {
    const bool last = index + 1 == sets.size();
    running_total = last ? submission.max_score : running_total + sets[index].max_score;
    points[index].max_score = std::max(0LL, std::llround(running_total) - shared_out);
    shared_out += points[index].max_score;
  }

  // Each round raises every set towards a limit, for as long as there are points left.
  auto left = whole_points(submission).score;
  const auto raise_to = [&](const auto& limit_of) {
    for (std::size_t index = 0; index < sets.size(); ++index) {
      auto& own = points[index];
      const auto limit = std::min<long long>(limit_of(sets[index], own.max_score), own.max_score);
      const auto more = std::clamp(limit - own.score, 0LL, left);
      own.score += more;
      left -= more;
    }
  };
  raise_to([&](const SetResult& set, auto full) { return passed_set(submission, set) ? full : 0; });
  raise_to([](const SetResult& set, auto) { return round_down(set.score); });
  raise_to([](const SetResult& set, auto full) { return set.score > 0 ? full - 1 : 0; });
  raise_to([](const SetResult&, auto full) { return full; });
  return points;
}

}  // namespace judge::gradebook
