#pragma once

#include <vector>

#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge::grade {

// What each set is worth, to two decimals that add up to the problem's points.
std::vector<double> points_of_sets(const Problem& problem);

// Fills in the sets and the scores from the verdict and the cases, of which there may be none.
void score(const Problem& problem, SubmissionResult& result);

}  // namespace judge::grade
