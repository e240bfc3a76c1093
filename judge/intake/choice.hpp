#pragma once

#include <vector>

#include "intake/claim.hpp"
#include "intake/problem_names.hpp"

namespace judge::intake {

// Of one student's files for one problem, notes on the one that counts why it does, and refuses
// the rest. The rule uses names and content only, so that it picks the same on every machine.
void choose_among(const std::vector<Claim*>& rivals, const ProblemNames& problems);

}  // namespace judge::intake
