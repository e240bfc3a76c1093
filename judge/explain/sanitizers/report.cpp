#include "explain/sanitizers/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "explain/sanitizers/describe.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

struct Mention {
  std::size_t line = 0;
  std::size_t column = 0;
};

std::size_t take_number(std::string_view& text) {
  if (!text.starts_with(':')) return 0;
  const std::string_view digits = text.substr(1, text.find_first_not_of("0123456789", 1) - 1);
  text.remove_prefix(1 + digits.size());
  return static_cast<std::size_t>(parse_integer(digits).value_or(0));
}

// Finds each "file:line" and "file:line:column" in `text`, in order.
std::vector<Mention> mentions_of(std::string_view file_name, std::string_view text) {
  std::vector<Mention> mentions;
  for (auto at = text.find(file_name); at < text.size(); at = text.find(file_name, at + 1)) {
    if (at > 0 && !is_space(text[at - 1]) && text[at - 1] != '/') continue;
    std::string_view rest = text.substr(at + file_name.size());
    const std::size_t line = take_number(rest);
    if (line > 0) mentions.push_back({line, take_number(rest)});
  }
  return mentions;
}

// Returns standard error from the first line of the report on, without the program's own messages.
std::string_view report_in(std::string_view errors) {
  constexpr std::array openings{": runtime error: ", "\nIn function:",   ": Assertion ",
                                "\nError: ",         "terminate called", "ERROR: AddressSanitizer"};
  std::size_t first = errors.size();
  for (const std::string_view opening : openings) {
    const bool may_be_own = opening == "\nError: " && !contains(errors, "Objects involved");
    if (!may_be_own) first = std::min(first, errors.find(opening));
  }
  return first == errors.size() ? "" : errors.substr(errors.rfind('\n', first) + 1);
}

// After a stack overflow, the innermost frame may be in any helper function. The line that appears
// most often is the recursive call.
Mention most_repeated(const std::vector<Mention>& mentions) {
  std::map<std::size_t, int> counts;
  for (const Mention& mention : mentions) ++counts[mention.line];
  return std::ranges::max(mentions, {}, [&](const Mention& m) { return counts[m.line]; });
}

// The standard library wraps its messages at 78 columns. This joins those lines again.
std::string unwrapped(std::string_view report) {
  std::string text;
  for (const std::string_view line : split_lines(report)) {
    text += text.ends_with(' ') ? line.substr(std::min(line.size(), line.find_first_not_of(' ')))
                                : line;
    if (!text.ends_with(' ')) text += '\n';
  }
  return text;
}

}  // namespace

std::optional<Finding> read_sanitizer_report(std::string_view errors, std::string_view file_name,
                                             std::string_view source) {
  constexpr std::size_t longest_text = 300;
  constexpr std::size_t longest_line = 2000;
  const std::string_view report = report_in(errors);
  const auto lines = split_lines(source);
  auto mentions = mentions_of(file_name, report);
  std::erase_if(mentions, [&](const Mention& mention) { return mention.line > lines.size(); });
  if (mentions.empty()) return {};

  const bool overflowed = contains(report, "AddressSanitizer: stack-overflow");
  const Mention where = overflowed ? most_repeated(mentions) : mentions.front();
  const auto freed = mentions_of(file_name, between(report, "freed by thread", "\n\n"));
  const std::string text = unwrapped(report);
  const std::string words = describe_fault({.report = text,
                                            .source = source,
                                            .code = lines[where.line - 1].substr(0, longest_line),
                                            .column = where.column,
                                            .frames = mentions.size(),
                                            .freed_line = freed.empty() ? 0 : freed.front().line});
  return Finding{
      static_cast<int>(where.line),
      printable(clip(replace_all(fmt::format("line {} {}", where.line, words), "\n", " "),
                     longest_text))};
}

}  // namespace judge::explain
