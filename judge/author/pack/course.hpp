#pragma once

#include <filesystem>
#include <vector>

#include "author/pack/pack.hpp"

namespace judge::author {

// The name of the assignment that a platform's bundle grades. It holds every packed problem.
inline constexpr const char* packed_assignment = "packed";

// Writes the request's problems as a course that needs no reference, generator or secret. Hidden
// sets go to Gradescope only: students can read the other bundles.
std::vector<PackedProblem> pack_course(grade::Workspace& workspace, const PackRequest& request,
                                       const std::filesystem::path& folder);

}  // namespace judge::author
