#pragma once

#include <string_view>

#include "model/problem.hpp"

namespace judge::compare {

// Returns whether both tokens are decimal numbers that differ by no more than the rule allows.
bool numbers_agree(const Comparison& rule, std::string_view expected, std::string_view output);

}  // namespace judge::compare
