#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <stdexcept>
#include <vector>

#include "model/limits.hpp"
#include "model/verdict.hpp"
#include "report/json/values.hpp"
#include "support/text.hpp"

namespace judge::report {

class BadReport : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Reads the members of one JSON object, and throws BadReport for one of the wrong type or range.
// An absent member gets a default value, so that older reports still open.
class Fields {
 public:
  explicit Fields(const Json& object) : object_{object} {
    if (!object.is_object()) throw BadReport{"something other than an object is where one belongs"};
  }

  [[nodiscard]] bool has(const std::string& key) const {
    const auto found = object_.find(key);
    return found != object_.end() && !found->is_null();
  }

  // A text that was not UTF-8 is read from the member KEY_hex, which has its exact bytes.
  [[nodiscard]] std::string text(const std::string& key) const {
    const auto* value = get(key, &Json::is_string);
    if (value == nullptr) return {};
    auto bytes = value->get<std::string>();
    const auto* hex = contains(bytes, "\uFFFD") ? get(key + "_hex", &Json::is_string) : nullptr;
    return hex != nullptr ? from_hex(hex->get<std::string>()) : bytes;
  }

  [[nodiscard]] bool flag(const std::string& key) const {
    const auto* value = get(key, &Json::is_boolean);
    return value != nullptr && value->get<bool>();
  }

  [[nodiscard]] std::optional<double> number(const std::string& key, double most = 1e12) const {
    return number_between(key, 0, most);
  }
  [[nodiscard]] std::optional<double> signed_number(const std::string& key, double most) const {
    return number_between(key, -most, most);
  }

  [[nodiscard]] std::vector<std::string> texts(const std::string& key) const {
    return items<std::string>(key, &Json::is_string);
  }
  [[nodiscard]] std::vector<int> counts(const std::string& key) const {
    const auto is_count = [](const Json& item) { return item.is_number_unsigned() && item <= 1e9; };
    return items<int>(key, is_count);
  }

  // Returns the member, or `absent`, multiplied by `scale` and rounded.
  template <typename Integer = std::uint64_t>
  [[nodiscard]] Integer count(const std::string& key, double absent = 0, double scale = 1) const {
    const auto most = std::min(1e12, static_cast<double>(std::numeric_limits<Integer>::max()));
    return static_cast<Integer>(std::llround(number(key, most).value_or(absent) * scale));
  }

  [[nodiscard]] Duration time(const std::string& key) const {
    return Duration{count<Duration::rep>(key, 0, 1000)};
  }
  [[nodiscard]] Bytes size(const std::string& key) const { return {count(key, 0, 1024)}; }

  [[nodiscard]] Verdict verdict() const {
    if (const auto verdict = parse_verdict(text("verdict"))) return *verdict;
    throw BadReport{fmt::format("\"{}\" is no verdict", clip(text("verdict"), 20))};
  }

  [[nodiscard]] const Json& object(const std::string& key) const {
    static const Json none = Json::object();
    const auto* value = get(key, &Json::is_object);
    return value != nullptr ? *value : none;
  }
  [[nodiscard]] Fields child(const std::string& key) const { return Fields{object(key)}; }

  [[nodiscard]] std::vector<Fields> list(const std::string& key) const {
    const auto* value = get(key, &Json::is_array);
    return value != nullptr ? std::vector<Fields>(value->begin(), value->end())
                            : std::vector<Fields>{};
  }

 private:
  template <typename Item, typename Test>
  [[nodiscard]] std::vector<Item> items(const std::string& key, Test has_type) const {
    const auto* value = get(key, &Json::is_array);
    if (value == nullptr) return {};
    if (!std::ranges::all_of(*value, has_type)) {
      throw BadReport{fmt::format("\"{}\" has the wrong type", key)};
    }
    return value->get<std::vector<Item>>();
  }

  [[nodiscard]] std::optional<double> number_between(const std::string& key, double least,
                                                     double most) const {
    const auto* value = get(key, &Json::is_number);
    if (value == nullptr) return std::nullopt;
    const auto number = value->get<double>();
    if (number < least || number > most)
      throw BadReport{fmt::format("\"{}\" is out of range", key)};
    return number;
  }

  // Returns null if the member is absent or null.
  [[nodiscard]] const Json* get(const std::string& key, bool (Json::*has_type)() const) const {
    const auto found = object_.find(key);
    if (found == object_.end() || found->is_null()) return nullptr;
    if (((*found).*has_type)()) return &*found;
    throw BadReport{fmt::format("\"{}\" has the wrong type", key)};
  }

  static std::string from_hex(const std::string& hex) {
    std::string bytes;
    for (std::size_t at = 0; at < hex.size(); at += 2) {
      unsigned char byte = 0;
      const auto* end = hex.data() + std::min(at + 2, hex.size());
      if (std::from_chars(&hex[at], end, byte, 16).ptr != &hex[at] + 2) {
        throw BadReport{"a \"_hex\" member is not hexadecimal"};
      }
      bytes += static_cast<char>(byte);
    }
    return bytes;
  }

  const Json& object_;
};

}  // namespace judge::report
