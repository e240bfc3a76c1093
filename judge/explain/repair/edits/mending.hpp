#pragma once

#include <vector>

#include "explain/repair/edits/edits.hpp"
#include "explain/repair/edits/literal.hpp"

namespace judge::explain {

// Other versions of a literal, which would print more of what one case expects. Some may be equal.
std::vector<StringLiteral> mend_literal(const StringLiteral& literal, const WrongOutput& wrong);

}  // namespace judge::explain
