#pragma once

#include <cstddef>
#include <vector>

namespace judge::explain {

// The indexes, ascending, of the fewest sets that hold every element that any set holds. Exact
// unless the search grows very large, and then still with no set to spare. Prefers early sets.
std::vector<std::size_t> smallest_cover(const std::vector<std::vector<std::size_t>>& sets);

}  // namespace judge::explain
