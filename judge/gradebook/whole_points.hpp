#pragma once

#include <vector>

#include "gradebook/grades.hpp"

// Scores for a platform that takes only integers.
namespace judge::gradebook {

struct WholePoints {
  long long score = 0;
  long long max_score = 0;
};

// The score is rounded down, and is full only if it was before. A judge error gives 0 of 0.
WholePoints whole_points(const SubmissionResult& submission);
// The sum of that over the submissions that count.
WholePoints whole_points(const Grades& grades);
// A submission's whole points, shared among its sets so that they add up. Three sets of 33.33
// become 33, 34 and 33, where rounding each by itself would lose a point.
std::vector<WholePoints> whole_points_by_set(const SubmissionResult& submission);

}  // namespace judge::gradebook
