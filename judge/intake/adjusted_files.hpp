#pragma once

#include <set>
#include <string>
#include <vector>

#include "intake/candidate.hpp"
#include "intake/grouping.hpp"
#include "intake/intake.hpp"

namespace judge::intake {

// Makes sure that each file that an adjustment names is graded for the adjustment's problem, if
// that is one of `problems`. The file need not be under the options' paths. The gradebook decides
// whom it then counts for, and reports a name that fits no file or several. `single_files` are
// the candidates as they were before `grouping` put them together.
void add_adjusted_files(std::vector<Candidate>& candidates,
                        const std::vector<Candidate>& single_files, Grouping& grouping,
                        const Options& options, const std::set<std::string>& problems,
                        std::vector<Diagnostic>& warnings);

}  // namespace judge::intake
