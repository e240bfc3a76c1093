#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::toolchain {

// The file that the lines which a driver adds to C or C++ claim to be in.
inline constexpr std::string_view driver_file = "judge_driver";

// An error or a warning of GCC or Clang, with the lines that say where it arose, and its notes.
struct GccMessage {
  bool is_error = false;
  std::string_view headline{};
  std::optional<std::size_t> piece{};  // The piece that it is in, or that caused it.
  std::vector<std::string_view> lines{};

  // Without the lines that are about the driver.
  [[nodiscard]] std::string text() const;
};

// The results point into `log`.
std::vector<GccMessage> gcc_messages(std::string_view log);

}  // namespace judge::toolchain
