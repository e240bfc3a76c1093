#pragma once

#include <string_view>

namespace judge {

std::string_view version();

}  // namespace judge
