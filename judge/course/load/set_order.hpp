#pragma once

#include <vector>

#include "course/mistakes.hpp"
#include "model/test_set.hpp"

namespace judge::course {

// Puts the sets in the order in which they run: "samples", "main" and then the rest as they are,
// except that a set waits for those that it needs.
void order_sets(std::vector<TestSet>& sets, Mistakes& mistakes);

}  // namespace judge::course
