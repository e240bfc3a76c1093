#pragma once

#include <optional>
#include <vector>

#include "author/pack/pack.hpp"

// A platform stops a grader that takes too long, and then gives the student nothing.
namespace judge::author {

// How long the bundle's script lets the judge run cases.
std::chrono::seconds time_for_cases(const PackRequest& request);

// A warning if the cases might not all be run in that time.
std::optional<Diagnostic> check_platform_time(const PackRequest& request,
                                              const std::vector<PackedProblem>& problems);

}  // namespace judge::author
