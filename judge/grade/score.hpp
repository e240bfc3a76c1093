#pragma once

#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge::grade {

// Fills in the sets and the scores from the verdict and the cases, of which there may be none.
void score(const Problem& problem, SubmissionResult& result);

}  // namespace judge::grade
