#include "report/json_values.hpp"

#include <cmath>
#include <cstdint>

#include "report/escape.hpp"

namespace judge::report {

Json json_number(std::optional<double> value) {
  if (!value) return nullptr;
  constexpr double exact_limit = 1e15;
  if (*value == std::floor(*value) && std::abs(*value) < exact_limit) {
    return static_cast<std::int64_t>(*value);
  }
  return *value;
}

std::string serialise(const Json& value, int indent) {
  return harden_json(value.dump(indent, ' ', false, Json::error_handler_t::replace));
}

}  // namespace judge::report
