#pragma once

#include <string>

#include "intake/candidate.hpp"
#include "intake/file_group.hpp"

namespace judge::intake {

// The candidate that stands for a whole group, under the path of its file `lead`. It is a skipped
// one if the group is over the limits.
Candidate candidate_of(const FileGroup& group, const Candidate& lead, const std::string& problem,
                       const HandInRules& rules);

}  // namespace judge::intake
