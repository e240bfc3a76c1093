#include "report/json/values.hpp"

#include <fmt/format.h>

#include <cmath>
#include <cstdint>

#include "report/common/escape.hpp"
#include "support/encoding.hpp"

namespace judge::report {

Json json_number(std::optional<double> value) {
  if (!value) return nullptr;
  constexpr double exact_limit = 1e15;
  if (*value == std::floor(*value) && std::abs(*value) < exact_limit) {
    return static_cast<std::int64_t>(*value);
  }
  return *value;
}

void put_text(Json& object, const std::string& key, const std::string& bytes) {
  object[key] = bytes;
  if (is_utf8(bytes)) return;
  std::string hex;
  for (const char c : bytes) hex += fmt::format("{:02x}", static_cast<unsigned char>(c));
  object[key + "_hex"] = hex;
}

void put_text_or_null(Json& object, const std::string& key, const std::string& bytes) {
  put_text(object, key, bytes);
  if (bytes.empty()) object[key] = nullptr;
}

void put_text_if_any(Json& object, const std::string& key, const std::string& bytes) {
  if (!bytes.empty()) put_text(object, key, bytes);
}

std::string serialise(const Json& value, int indent) {
  return harden_json(value.dump(indent, ' ', false, Json::error_handler_t::replace));
}

}  // namespace judge::report
