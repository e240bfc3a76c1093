#include "explain/source_line.hpp"

#include <algorithm>
#include <array>

#include "support/text.hpp"

namespace judge::explain {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;

bool in_name(char c) { return is_letter(c) || is_digit(c) || c == '_'; }

std::size_t closing_bracket(std::string_view line, std::size_t open) {
  int depth = 0;
  for (std::size_t i = open; i < line.size(); ++i) {
    depth += line[i] == '[' ? 1 : line[i] == ']' ? -1 : 0;
    if (depth == 0) return i;
  }
  return nowhere;
}

// Where the chain of names, members and indexes that ends at `end` starts.
std::size_t chain_start(std::string_view line, std::size_t end) {
  int depth = 0;
  for (; end > 0; --end) {
    const char c = line[end - 1];
    if (depth == 0 && line.substr(0, end).ends_with("->")) {
      --end;
    } else if (c == ']') {
      ++depth;
    } else if (depth > 0) {
      depth -= c == '[' ? 1 : 0;
    } else if (!in_name(c) && c != '.') {
      break;
    }
  }
  return end;
}

std::size_t chain_end(std::string_view line, std::size_t start) {
  while (start < line.size() &&
         (in_name(line[start]) || line[start] == '.' || line[start] == '[')) {
    if (line[start] == '[') start = std::min(closing_bracket(line, start), line.size() - 1);
    ++start;
  }
  return start;
}

bool is_written(std::string_view before, std::string_view after) {
  constexpr std::array assignments{"=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "++", "--"};
  const auto follows = [&](const char* sign) { return after.starts_with(sign); };
  const bool is_read_into = (before.ends_with(">>") && contains(before, "cin")) ||
                            (before.ends_with('&') && contains(before, "scanf"));
  return is_read_into || before.ends_with("++") || before.ends_with("--") ||
         (std::ranges::any_of(assignments, follows) && !after.starts_with("=="));
}

}  // namespace

std::vector<Subscript> subscripts_in(std::string_view line) {
  std::vector<Subscript> subscripts;
  for (std::size_t open = line.find('['); open != nowhere; open = line.find('[', open + 1)) {
    const std::size_t start = chain_start(line, open);
    const std::size_t close = closing_bracket(line, open);
    if (start == open || close == nowhere || !in_name(line[start])) continue;
    const std::size_t end = chain_end(line, close + 1);
    subscripts.push_back(
        {.array = std::string{line.substr(start, open - start)},
         .open = open,
         .close = close,
         .written = is_written(trim(line.substr(0, start)), trim(line.substr(end))),
         .goes_on = end > close + 1});
  }
  return subscripts;
}

bool is_plain_array(std::string_view source, std::string_view array) {
  if (!std::ranges::all_of(array, in_name)) return false;
  // A variable's first mention is its declaration.
  for (std::size_t at = source.find(array); at != nowhere; at = source.find(array, at + 1)) {
    const std::size_t end = at + array.size();
    if (at == 0 || end == source.size() || in_name(source[at - 1]) || in_name(source[end]))
      continue;
    const std::size_t line = source.rfind('\n', at) + 1;
    if (contains(source.substr(line, at - line), "//")) continue;
    return source[end] == '[' || trim(source.substr(line, at - line)).ends_with('*');
  }
  return false;
}

std::string receiver_of(std::string_view line, std::string_view method) {
  const std::string call = "." + std::string{method} + "(";
  std::string_view receiver;
  for (std::size_t at = line.find(call); at != nowhere; at = line.find(call, at + 1)) {
    const std::size_t start = chain_start(line, at);
    const std::string_view found = line.substr(start, at - start);
    if (found.empty() || !in_name(found[0]) || (!receiver.empty() && found != receiver)) return "";
    receiver = found;
  }
  return std::string{receiver};
}

}  // namespace judge::explain
