#pragma once

#include <optional>
#include <string>
#include <vector>

#include "model/problem.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::grade {

// The problem's `languages`, or if it names none, those that its `code` and `unit` cases are
// written for and that its `build` can make. Empty allows all. Throws UserError if a case could not
// be run in a language that is allowed.
std::vector<std::string> languages_with_tests(const toolchain::Toolchain& toolchain,
                                              const Problem& problem);

// A header can be all of a solution where the course has the rest of the program. It is then in the
// language of that rest. Returns nothing for a problem that takes only whole programs.
std::optional<std::string> language_of_header(const toolchain::Toolchain& toolchain,
                                              const Problem& problem);

}  // namespace judge::grade
