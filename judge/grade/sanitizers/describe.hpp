#pragma once

#include <string>
#include <string_view>

namespace judge::grade {

// A sanitizer's report, and the student's line that it leads to.
struct Fault {
  std::string_view report{};
  std::string_view source{};
  std::string_view code{};      // The text of the student's line.
  std::size_t column = 0;       // From 1, if the report has it.
  std::size_t frames = 0;       // How often the report mentions the student's files.
  std::string_view freed_at{};  // Such as "line 12", if the memory was freed.
};

// The rest of a sentence that starts "line 31", such as "reads board[10], which has 10 elements".
std::string describe_fault(const Fault& fault);

// The text after the first `opening`, up to the next `closing` or the end. It is empty if there is
// no `opening`.
std::string_view between(std::string_view text, std::string_view opening, std::string_view closing);

}  // namespace judge::grade
