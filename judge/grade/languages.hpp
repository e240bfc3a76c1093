#pragma once

#include <string>
#include <vector>

#include "model/problem.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::grade {

// The problem's `languages`, or if it names none, those that its `code` and `unit` cases are
// written for. Empty allows all. Throws UserError if a case could not be run in a language that is
// allowed.
std::vector<std::string> languages_with_tests(const toolchain::Toolchain& toolchain,
                                              const Problem& problem);

}  // namespace judge::grade
