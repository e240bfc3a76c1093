#pragma once

#include <vector>

#include "intake/candidate.hpp"
#include "intake/intake.hpp"

namespace judge::intake {

// Warns where files that look like one student's were taken for a class's, or the other way round.
void warn_of_misread_folders(const std::vector<Candidate>& candidates, const Options& options,
                             std::vector<Diagnostic>& warnings);

}  // namespace judge::intake
