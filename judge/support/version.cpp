#include "support/version.hpp"

namespace judge {

std::string_view version() { return JUDGE_VERSION; }

}  // namespace judge
