#pragma once

#include <optional>
#include <string_view>

#include "model/result.hpp"

namespace judge::explain {

// Puts into plain words the fault that ASan, UBSan or the standard library reported in `errors`.
// Returns nothing unless the report names a line of `source`, whose name is `file_name`.
std::optional<Finding> read_sanitizer_report(std::string_view errors, std::string_view file_name,
                                             std::string_view source);

}  // namespace judge::explain
