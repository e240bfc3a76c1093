#include "explain/hints/evidence_by_file.hpp"

#include <fmt/core.h>

#include "support/text.hpp"

namespace judge::explain {

std::string log_about(std::string_view log,
                      const std::function<bool(std::string_view)>& is_wanted) {
  std::string kept;
  bool is_kept = true;
  for (const auto line : split_lines(log)) {
    const auto parts = split_at(line, ':');
    if (contains(line, "undefined reference") || contains(line, "multiple definition")) {
      is_kept = true;
    } else if (contains(line, "error: ") && parts.size() > 2 && parse_integer(parts[1])) {
      is_kept = is_wanted(parts[0]);
    }
    if (is_kept) kept.append(line).append("\n");
  }
  return kept;
}

std::size_t file_that_failed(std::string_view errors, const std::vector<std::string_view>& names) {
  std::size_t innermost = 0;
  for (const auto line : split_lines(errors)) {
    for (std::size_t index = 0; index < names.size(); ++index) {
      const auto name = names[index].substr(names[index].rfind('/') + 1);
      // Python lists the innermost call last, and Java and Rust list it first.
      for (const char before : {'"', '/', '(', ' '}) {
        if (contains(line, fmt::format("{}{}:", before, name))) return index;
        if (contains(line, fmt::format("{}{}\", line ", before, name))) innermost = index;
      }
    }
  }
  return innermost;
}

}  // namespace judge::explain
