#include "grade/sanitizers/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>

#include "grade/sanitizers/describe.hpp"
#include "support/text.hpp"

namespace judge::grade {
namespace {

struct Mention {
  std::string file{};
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
std::vector<Mention> mentions_of(const OwnSources& sources, std::string_view text) {
  std::map<std::size_t, Mention> by_offset;
  for (const auto& [name, source] : sources) {
    const std::size_t line_count = split_lines(source).size();
    for (auto at = text.find(name); at < text.size(); at = text.find(name, at + 1)) {
      if (at > 0 && !is_space(text[at - 1])) continue;
      std::string_view rest = text.substr(at + name.size());
      const std::size_t line = take_number(rest);
      if (line > 0 && line <= line_count) by_offset[at] = {name, line, take_number(rest)};
    }
  }
  std::vector<Mention> mentions;
  mentions.reserve(by_offset.size());
  for (auto& [offset, mention] : by_offset) mentions.push_back(std::move(mention));
  return mentions;
}

// A compiler names a header by the way that it was reached, such as "./src/../list.h".
std::string with_normal_paths(std::string_view text) {
  std::string normal;
  while (!text.empty()) {
    const std::string_view word = text.substr(0, text.find_first_of(" \n"));
    normal += contains(word, "./") ? std::filesystem::path{word}.lexically_normal().native() : word;
    normal += text.substr(word.size(), 1);
    text.remove_prefix(std::min(text.size(), word.size() + 1));
  }
  return normal;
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
  std::map<std::pair<std::string, std::size_t>, int> counts;
  for (const Mention& mention : mentions) ++counts[{mention.file, mention.line}];
  return std::ranges::max(mentions, {}, [&](const Mention& m) { return counts[{m.file, m.line}]; });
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

std::string in_one_line(std::string_view words) {
  constexpr std::size_t longest = 280;
  return printable(clip(replace_all(words, "\n", " "), longest));
}

FaultyLine faulty_line(const Mention& where, std::string_view words) {
  return {where.file, static_cast<int>(where.line), in_one_line(words)};
}

}  // namespace

std::optional<FaultyLine> read_sanitizer_report(std::string_view errors,
                                                const OwnSources& sources) {
  constexpr std::size_t longest_line = 2000;
  const std::string report = with_normal_paths(report_in(errors));
  // The calls that led to the fault come first. What follows is the history of the memory.
  const auto calls =
      mentions_of(sources, std::string_view{report}.substr(0, report.find(" is located ")));
  const auto freed = mentions_of(sources, between(report, "freed by thread", "\n\n"));
  if (calls.empty()) {
    // The fault is in the course's code, which was handed memory by the submission.
    if (!freed.empty())
      return faulty_line(freed.front(), "frees memory that its caller still needs");
    const auto allocated = mentions_of(sources, between(report, "allocated by thread", "\n\n"));
    if (allocated.empty()) return {};
    return faulty_line(allocated.front(), "allocates a block, and then its caller " +
                                              describe_sanitizer_report(errors));
  }

  const bool overflowed = contains(report, "AddressSanitizer: stack-overflow");
  const Mention where = overflowed ? most_repeated(calls) : calls.front();
  std::string freed_at;
  if (!freed.empty()) {
    const Mention& place = freed.front();
    freed_at =
        fmt::format("line {}{}", place.line, place.file == where.file ? "" : " of " + place.file);
  }
  const std::string& source = sources.at(where.file);
  return faulty_line(
      where, describe_fault({.report = unwrapped(report_in(errors)),
                             .source = source,
                             .code = split_lines(source)[where.line - 1].substr(0, longest_line),
                             .column = where.column,
                             .frames = calls.size(),
                             .freed_at = freed_at}));
}

std::string describe_sanitizer_report(std::string_view errors) {
  const std::string report = unwrapped(report_in(errors));
  return report.empty() ? "" : in_one_line(describe_fault({.report = report}));
}

}  // namespace judge::grade
