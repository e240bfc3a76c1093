#pragma once

#include <vector>

#include "intake/candidate.hpp"
#include "intake/intake.hpp"
#include "intake/problem_names.hpp"
#include "intake/root.hpp"
#include "intake/roster_index.hpp"

namespace judge::intake {

// Returns every file of the inputs, with the owner that its path names, if any.
std::vector<Candidate> find_owners(Inputs inputs, const Options& options,
                                   const ProblemNames& problems, const RosterIndex& roster,
                                   std::vector<Diagnostic>& warnings);

}  // namespace judge::intake
