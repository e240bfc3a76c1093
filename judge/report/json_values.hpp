#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

// For this module's own sources only: the library's header is slow to compile.
namespace judge::report {

using Json = nlohmann::ordered_json;

inline constexpr int report_format = 1;

// 10 rather than 10.0; null for nothing.
Json json_number(std::optional<double> value);
// Safe in a log. A byte that is not UTF-8 becomes U+FFFD.
std::string serialise(const Json& value, int indent = -1);

}  // namespace judge::report
