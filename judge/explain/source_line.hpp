#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace judge::explain {

// One `array[index]` in a line of C or C++.
struct Subscript {
  std::string array{};  // As written: "board", or "board[r]" for the second of two indexes.
  std::size_t open = 0;
  std::size_t close = 0;
  bool written = false;
  bool goes_on = false;  // Another index or a member follows.
};

std::vector<Subscript> subscripts_in(std::string_view line);

// Whether the source declares the variable that `array` starts with as a plain array or a pointer.
bool is_plain_array(std::string_view source, std::string_view array);

// The one object whose `method` the line calls, or "" if that is not clear.
std::string receiver_of(std::string_view line, std::string_view method);

}  // namespace judge::explain
