#pragma once

#include <vector>

#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge::grade {

// The points of each set, rounded to two decimals so that they still add up to the problem's.
std::vector<double> points_of_sets(const Problem& problem);

// Fills in the sets and the scores from the credit of the cases. A result with no cases, such as a
// CE, scores 0, and a JE gets no score. Under `fail_fast` no failure does.
void score(const Problem& problem, SubmissionResult& result, bool fail_fast = false);

}  // namespace judge::grade
