#pragma once

#include <string_view>

#include "model/problem.hpp"

namespace judge::compare {

// Whether both tokens are decimal numbers, and as close as the rule's tolerances ask.
bool numbers_agree(const Comparison& rule, std::string_view expected, std::string_view output);

}  // namespace judge::compare
