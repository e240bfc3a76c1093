#pragma once

#include <map>
#include <string>

namespace judge {

// A setting that is either one value for all languages, or a value for each of several.
template <typename Value>
struct ByLanguage {
  static constexpr const char* any = "";

  std::map<std::string, Value> values{};  // By a language's id, or by `any`.

  [[nodiscard]] bool empty() const { return values.empty(); }

  // Null if the language has none. PyPy takes Python's unless it has its own.
  [[nodiscard]] const Value* find(const std::string& language) const {
    auto found = values.find(language);
    if (found == values.end() && language == "pypy") found = values.find("python");
    if (found == values.end()) found = values.find(any);
    return found == values.end() ? nullptr : &found->second;
  }
};

}  // namespace judge
