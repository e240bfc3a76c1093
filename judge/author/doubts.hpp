#pragma once

#include <vector>

#include "model/problem.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::author {

// What is legal in a problem, yet more likely a slip that would give wrong verdicts. Runs nothing.
std::vector<Diagnostic> doubts_about(const Problem& problem, const toolchain::Toolchain& toolchain);

}  // namespace judge::author
