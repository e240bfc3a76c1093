#pragma once

#include "toolchain/compiler.hpp"

namespace judge::toolchain {

// Runs the input's `build` command where `compiler` would run. Throws JudgeError if it fails for a
// reason that is not the source's, such as a missing tool, or if it cannot be given sanitizers.
Compiled build_project(sandbox::Runner& runner, const Compiler& compiler,
                       const Installation& installation, BuildMode mode, const BuildInput& input);

}  // namespace judge::toolchain
