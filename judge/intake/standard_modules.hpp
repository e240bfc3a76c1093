#pragma once

#include <string_view>

namespace judge::intake {

// Whether Python itself has a top-level module of this name, such as "random".
bool is_standard_python_module(std::string_view name);

}  // namespace judge::intake
