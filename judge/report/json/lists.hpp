#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>
#include <vector>

#include "report/json/values.hpp"

// Writes long lists one item at a time, so that they are never in memory as JSON values.
namespace judge::report {

// Writes the object without its closing brace, so that lists can follow.
inline void open_object(std::string& text, const Json& object) {
  text += serialise(object);
  text.pop_back();
}

template <typename Item, typename Write>
void append_list(std::string& text, std::string_view key, const std::vector<Item>& items,
                 std::string_view line_start, const Write& write) {
  text += fmt::format(",\"{}\":[", key);
  for (const auto& item : items) {
    text.append(&item == items.data() ? "" : ",").append(line_start);
    write(item);
  }
  text += ']';
}

}  // namespace judge::report
