#pragma once

#include "sandbox/runner.hpp"

namespace judge::sandbox {

// Throws a JudgeError that says what is missing and what to do, unless every layer is there.
void require_layers(const Kernel& kernel);

}  // namespace judge::sandbox
