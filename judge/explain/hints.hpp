#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge::explain {

// The likely causes of a failure, from a result that is not yet redacted. Never quotes a hidden
// case, nor says more of one than its verdict does.
std::vector<Hint> hints_for(const Problem& problem, const SubmissionResult& result);

// Where a source opens a file by name, if that code is sure to run.
std::optional<int> line_that_opens_file(std::string_view language, std::string_view source);

}  // namespace judge::explain
