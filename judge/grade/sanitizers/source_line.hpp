#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "syntax/code.hpp"

namespace judge::grade {

// One `array[index]` in a line of C or C++.
struct Subscript {
  std::string array{};    // As written: "board", or "board[r]" for the second of two indexes.
  std::size_t open = 0;   // The offset of "[" in the line.
  std::size_t close = 0;  // The offset of "]".
  bool written = false;
  bool continues = false;  // Another index or a member follows.
};

std::vector<Subscript> subscripts_in(std::string_view line);

// Whether `array` is a variable that is declared as a built-in array or a pointer.
bool is_plain_array(const syntax::Code& source, std::string_view array);

// The object whose `method` the line calls, such as "todo" for `todo.pop()`. Returns "" if the
// object has no name, or if the line calls that method on several objects.
std::string receiver_of(std::string_view line, std::string_view method);

}  // namespace judge::grade
