#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>

namespace judge::report {

using Json = nlohmann::ordered_json;

inline constexpr int report_format = 1;

// Returns 10 rather than 10.0 for a whole number, and null if there is no value.
Json json_number(std::optional<double> value);
// JSON cannot hold bytes that are not UTF-8. A text with any is also written in hexadecimal, under
// KEY_hex, so that it can be read back exactly.
void put_text(Json& object, const std::string& key, const std::string& bytes);
void put_text_or_null(Json& object, const std::string& key, const std::string& bytes);
void put_text_if_any(Json& object, const std::string& key, const std::string& bytes);

// Returns JSON text that is safe in a log. A byte that is not UTF-8 becomes U+FFFD.
std::string serialise(const Json& value, int indent = -1);

}  // namespace judge::report
