#pragma once

#include <vector>

#include "model/problem.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::author {

// Warnings about what is allowed in a problem but could give wrong verdicts. It runs no program.
std::vector<Diagnostic> lint(const Problem& problem, const toolchain::Toolchain& toolchain);

}  // namespace judge::author
