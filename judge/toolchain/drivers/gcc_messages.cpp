#include "toolchain/drivers/gcc_messages.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "toolchain/drivers/code_driver.hpp"

namespace judge::toolchain {
namespace {

// A line of source code, or one that points into it.
bool is_quoted_source(std::string_view line) {
  const auto bar = line.find_first_not_of(" +0123456789");
  return bar > 0 && bar < line.size() && line[bar] == '|';
}

bool is_include_line(std::string_view line) {
  return line.starts_with("In file included from ") || trim(line).starts_with("from ");
}

bool names_a_scope(std::string_view line) {
  return contains(line, ": In ") || contains(line, ": At ") || line.starts_with("In ");
}

// The piece in a line that starts with a place in it, such as "judge_code_3:1:14: ".
std::optional<std::size_t> piece_at_start(std::string_view line) {
  if (!line.starts_with(piece_prefix)) return std::nullopt;
  line.remove_prefix(piece_prefix.size());
  const auto colon = line.find(':');
  const auto piece = parse_integer(line.substr(0, colon));
  // Without a line number, it only says which file the compiler has come to.
  if (!piece || colon >= line.size() - 1 || !is_digit(line[colon + 1])) return std::nullopt;
  return static_cast<std::size_t>(*piece);
}

}  // namespace

std::string GccMessage::text() const {
  std::string text;
  bool shown = true;
  for (const auto line : lines) {
    if (!is_quoted_source(line)) {
      const auto function = line.find(": In function");
      const bool names_piece =
          function < line.size() && contains(line.substr(function), piece_prefix);
      shown = !contains(line, driver_file) && !names_piece &&
              !contains(line, "reported only once") && !(piece && is_include_line(line));
    }
    if (shown) text.append(line).push_back('\n');
  }
  return text;
}

std::vector<GccMessage> gcc_messages(std::string_view log) {
  std::vector<GccMessage> messages;
  std::vector<std::string_view> waiting;  // They are about the next message or note.
  for (const auto line : split_lines(log)) {
    const bool is_quote = is_quoted_source(line);
    const auto error = std::min(line.find(": error: "), line.find(": fatal error: "));
    const auto start = std::min(error, line.find(": warning: "));
    const auto note = line.find(": note: ");
    if (!is_quote && start < note) {
      // GCC names a function or an instantiation only before its first message.
      const bool goes_on = !messages.empty() && std::ranges::none_of(waiting, names_a_scope);
      auto piece = piece_at_start(line);
      if (!piece && goes_on) piece = messages.back().piece;
      messages.push_back({.is_error = start == error, .headline = line, .piece = piece});
    }
    waiting.push_back(line);
    if (is_quote ? waiting.size() > 1 : std::min(start, note) == std::string_view::npos) continue;
    for (const auto added : waiting) {
      if (messages.empty()) break;
      if (!messages.back().piece) messages.back().piece = piece_at_start(added);
      messages.back().lines.push_back(added);
    }
    waiting.clear();
  }
  return messages;
}

}  // namespace judge::toolchain
