#pragma once

#include <vector>

#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge::explain {

// The likely causes of a failure, from a result that is not yet redacted. Never quotes a hidden
// case, nor says more of one than its verdict does.
std::vector<Hint> hints_for(const Problem& problem, const SubmissionResult& result);

}  // namespace judge::explain
