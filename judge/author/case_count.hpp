#pragma once

#include <string>

#include "model/problem.hpp"

namespace judge::author {

// "7 cases", or "6 cases and 1 void" if one of the seven is void.
std::string describe_case_count(const Problem& problem);

}  // namespace judge::author
