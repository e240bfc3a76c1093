#include "report/reflow.hpp"

#include "report/paint.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

// The "- " or "12. " that starts a list item, with its indent.
std::string_view list_marker(std::string_view line) {
  const auto words = split_tokens(line);
  if (words.size() < 2) return {};
  const auto first = words.front();
  const bool numbered = first.ends_with('.') && parse_integer(first.substr(0, first.size() - 1));
  if (!numbered && first != "-" && first != "*") return {};
  return line.substr(0, static_cast<std::size_t>(words[1].data() - line.data()));
}

bool is_fence(std::string_view line) {
  return trim(line).starts_with("```") || trim(line).starts_with("~~~");
}

bool is_prose(std::string_view line) {
  return !trim(line).empty() && !is_fence(line) && !contains("#|>=\t", line.substr(0, 1)) &&
         !line.starts_with("    ") && !line.starts_with("---");
}

}  // namespace

std::string reflow(const Style& style, std::string_view markdown) {
  const auto safe = printable(markdown);
  const auto lines = split_lines(safe);
  std::string text;
  bool in_code = false;
  for (std::size_t index = 0; index < lines.size(); ++index) {
    const auto line = lines[index];
    if (is_fence(line)) in_code = !in_code;
    if (in_code || !is_prose(line) || display_width(line) <= style.width) {
      text.append(line).append("\n");
      continue;
    }
    const auto marker = list_marker(line);
    std::string prose{line.substr(marker.size())};
    while (index + 1 < lines.size() && is_prose(lines[index + 1]) &&
           list_marker(lines[index + 1]).empty()) {
      prose.append(" ").append(trim(lines[++index]));
    }
    const auto indent = line.substr(0, line.find_first_not_of(' '));
    text += paragraph(style, marker.empty() ? indent : marker, prose, Ink::plain);
  }
  return text;
}

}  // namespace judge::report
