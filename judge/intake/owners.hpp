#pragma once

#include <vector>

#include "intake/claim.hpp"
#include "intake/intake.hpp"
#include "intake/problem_names.hpp"
#include "intake/roster.hpp"

namespace judge::intake {

// Every file under the options' paths, with its owner as its path names them.
std::vector<Claim> gather_claims(const Options& options, const ProblemNames& problems,
                                 const Roster& roster);

}  // namespace judge::intake
