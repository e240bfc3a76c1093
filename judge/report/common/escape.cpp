#include "report/common/escape.hpp"

#include <fmt/format.h>
#include <utf8proc.h>

#include "support/characters.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

// Returns how many bytes a CI runner skips before it looks for "::". It skips any of Unicode's
// white space, and a byte order mark.
std::size_t indent_of(std::string_view line) {
  std::size_t at = 0;
  while (at < line.size()) {
    const auto point = first_character(line.substr(at));
    const bool blank = is_space(line[at]) || point.code == 0xFEFF ||
                       (point.code > 0 && utf8proc_category(point.code) == UTF8PROC_CATEGORY_ZS);
    if (!blank) break;
    at += point.length;
  }
  return at;
}

std::string escape_character(int code, Syntax syntax) {
  if (syntax == Syntax::markup) return fmt::format("&#{};", code);
  if (syntax == Syntax::json) return fmt::format("\\u{:04x}", code);
  return fmt::format("\\x{:02x}", code);
}

// True for the C1 controls, which some terminals obey, and for characters that break or reorder a
// line.
bool disturbs_a_terminal(int code) {
  return (code >= 0x7F && code <= 0x9F) || (code >= 0x2028 && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

}  // namespace

std::string escape_ci_commands(std::string_view text, Syntax syntax) {
  std::string safe;
  safe.reserve(text.size());
  while (!text.empty()) {
    const auto end = text.find('\n');
    auto line = text.substr(0, end == std::string_view::npos ? end : end + 1);
    text.remove_prefix(line.size());
    if (const auto indent = indent_of(line); line.substr(indent).starts_with("::")) {
      safe.append(line.substr(0, indent)).append(escape_character(':', syntax));
      line.remove_prefix(indent + 1);
    }
    safe += line;
  }
  for (const std::string_view start : {"##[", "##vso["}) {
    if (!contains(safe, start)) continue;
    safe = replace_all(safe, start, replace_all(start, "[", escape_character('[', syntax)));
  }
  return safe;
}

std::string one_line(std::string_view bytes) {
  return replace_all(replace_all(printable(bytes), "\n", "\\n"), "\t", "\\t");
}

// A spreadsheet runs a cell that starts like a formula, even in quotes, so such a cell gets a "'"
// first. In some locales it also splits cells at every ";", so each piece gets the same care.
std::string csv_text(std::string_view bytes) {
  std::string text;
  bool starts_a_cell = true;
  for (const char c : one_line(bytes)) {
    if (starts_a_cell && contains("=+-@", {&c, 1})) text += '\'';
    starts_a_cell = c == ';' || (starts_a_cell && (c == ' ' || c == '"'));
    text += c;
  }
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  return '"' + replace_all(text, "\"", "\"\"") + '"';
}

std::string harden_json(std::string_view json) {
  std::string safe;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < json.size(); ++at) {
    if (static_cast<unsigned char>(json[at]) < 0x7F) continue;
    const auto point = first_character(json.substr(at));
    if (!disturbs_a_terminal(point.code)) continue;
    safe.append(json.substr(copied, at - copied))
        .append(escape_character(point.code, Syntax::json));
    copied = at + point.length;
  }
  return escape_ci_commands(safe.append(json.substr(copied)), Syntax::json);
}

}  // namespace judge::report
