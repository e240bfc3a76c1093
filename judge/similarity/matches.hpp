#pragma once

#include <vector>

#include "model/similarity.hpp"
#include "similarity/index.hpp"

namespace judge::similarity {

// The stretches of two indexed programs that match, in the order of `a`. Scraps are left out.
std::vector<MatchingLines> matching_lines(const Document& a, const Document& b);

}  // namespace judge::similarity
