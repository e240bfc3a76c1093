#pragma once

#include <vector>

#include "serve/classroom/classroom.hpp"

namespace judge::serve {

// Warnings about settings that are allowed, but that may cost students points unnoticed.
std::vector<Diagnostic> surprises_in(const Classroom& classroom,
                                     const std::vector<Attempt>& attempts);

}  // namespace judge::serve
