#pragma once

#include <cstddef>
#include <vector>

namespace judge::explain {

// Solves set cover: gives the indexes, ascending, of the fewest sets that together hold every
// element. If the search grows very large it settles for a cover from which no set can be dropped.
// Of equally small covers it prefers the one with earlier sets.
std::vector<std::size_t> smallest_cover(const std::vector<std::vector<std::size_t>>& sets);

}  // namespace judge::explain
