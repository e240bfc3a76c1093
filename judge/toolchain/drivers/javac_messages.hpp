#pragma once

#include <string_view>
#include <vector>

namespace judge::toolchain {

// One of javac's messages. Its first line is "FILE:LINE: error: TEXT".
struct JavacMessage {
  std::string_view file{};
  std::size_t line = 0;
  std::string_view text{};  // From the colon after the line's number.
  std::vector<std::string_view> further_lines{};

  [[nodiscard]] bool is_error() const { return text.starts_with(": error: "); }
};

// The results point into `log`. Lines about the whole compilation are left out.
std::vector<JavacMessage> javac_messages(std::string_view log);

}  // namespace judge::toolchain
