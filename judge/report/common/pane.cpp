#include "report/common/pane.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/characters.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

constexpr std::size_t longest_character = 4;  // In bytes of UTF-8.

std::string ellipsis(bool unicode) { return unicode ? "…" : "..."; }

bool continues_a_character(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

// Returns the offset at which the character that holds byte `at` starts.
std::size_t character_start(std::string_view text, std::size_t at) {
  for (std::size_t back = 0; back < longest_character && back <= at; ++back) {
    if (at - back >= text.size() || !continues_a_character(text[at - back])) {
      const bool starts_one = back == 0 || static_cast<unsigned char>(text[at - back]) >= 0xC0;
      return starts_one ? at - back : at;
    }
  }
  return at;
}

// Like shorten(), but it cuts the start of the text.
std::string shorten_start(std::string_view text, std::size_t columns, bool unicode) {
  if (display_width(text) <= columns) return std::string{text};
  const auto dots = ellipsis(unicode);
  std::size_t start = text.size();
  for (std::size_t used = display_width(dots); start > 0;) {
    const auto previous = character_start(text, start - 1);
    used += display_width(text.substr(previous, start - previous));
    if (used > columns) break;
    start = previous;
  }
  return dots + std::string{text.substr(start)};
}

std::string visible(std::string_view bytes, bool unicode) {
  return replace_all(with_blanks_escaped(bytes), "\t", unicode ? "→" : "\\t");
}

std::string with_spaces_shown(std::string_view bytes, bool unicode) {
  return replace_all(visible(bytes, unicode), " ", unicode ? "·" : "\\x20");
}

// Like visible(), but it also shows the spaces at the end of the line, which are easy to miss.
std::string visible_line(std::string_view bytes, const PaneSize& size) {
  const auto limit = (size.columns + 1) * longest_character;
  if (bytes.size() > limit) return visible(clip(bytes, limit), size.unicode);
  const auto end = bytes.find_last_not_of(" \t\r") + 1;
  return visible(bytes.substr(0, end), size.unicode) +
         with_spaces_shown(bytes.substr(end), size.unicode);
}

// Splits a line around the `length` bytes at `from`, and cuts it to fit so that they stay in view.
// If they lie past the line's last byte, `ending` is marked in their place.
Pane::Line marked_line(std::string_view bytes, std::size_t from, std::size_t length,
                       const std::string& ending, const PaneSize& size) {
  from = std::min(from, bytes.size());
  auto to = from + std::min(std::max<std::size_t>(length, 1), bytes.size() - from);
  from = character_start(bytes, from);
  while (to < bytes.size() && character_start(bytes, to) != to) ++to;

  const auto marked = clip(bytes.substr(from, to - from), size.columns * longest_character);
  Pane::Line line;
  line.marked = shorten(marked.empty() ? ending : with_spaces_shown(marked, size.unicode),
                        size.columns * 2 / 3, size.unicode);
  const auto room = size.columns - display_width(line.marked);
  const auto after = visible_line(bytes.substr(to), size);
  const auto skipped = from - std::min(from, (room + 1) * longest_character);
  line.before = shorten_start(visible(bytes.substr(skipped, from - skipped), size.unicode),
                              room - std::min(room / 3, display_width(after)), size.unicode);
  line.after = shorten(after, room - std::min(room, display_width(line.before)), size.unicode);
  return line;
}

}  // namespace

std::string shorten(std::string_view text, std::size_t columns, bool unicode) {
  if (display_width(text) <= columns) return std::string{text};
  const auto dots = ellipsis(unicode);
  std::size_t end = 0;
  for (std::size_t used = display_width(dots); end < text.size();) {
    auto next = end + 1;
    while (next < text.size() && continues_a_character(text[next])) ++next;
    used += display_width(text.substr(end, next - end));
    if (used > columns) break;
    end = next;
  }
  return std::string{text.substr(0, end)} + dots;
}

Excerpt whole_excerpt(std::string_view text) {
  return {.text = std::string{text}, .total_bytes = text.size()};
}

Pane make_pane(std::string title, const Excerpt& text, const PaneSize& size,
               const std::optional<TextPosition>& mark) {
  Pane pane{.title = std::move(title)};
  if (text.text.empty()) {
    pane.footer = "(nothing)";
    return pane;
  }
  auto lines = split_lines(text.text);
  const auto complete_lines = static_cast<std::size_t>(std::ranges::count(text.text, '\n'));
  const bool has_mark =
      mark && mark->line >= text.first_line && mark->line - text.first_line <= complete_lines;
  const std::size_t focus = has_mark ? mark->line - text.first_line : 0;
  if (focus == lines.size()) lines.emplace_back();

  const auto first = focus < size.lines ? 0 : focus - size.lines / 2;
  const auto end = first + std::min(lines.size() - first, size.lines);
  for (auto index = first; index < end; ++index) {
    const auto column = index == 0 ? text.first_column : 1;
    const auto lead = column > 1 ? ellipsis(size.unicode) : "";
    const auto bytes = lead + std::string{lines[index]};
    Pane::Line line;
    if (has_mark && index == focus) {
      const auto* line_break = size.unicode ? "↵" : "\\n";
      line = marked_line(bytes, lead.size() + std::max(mark->column, column) - column, mark->length,
                         index < complete_lines ? line_break : "(end)", size);
    } else {
      const auto whole = visible_line(bytes, size);
      line.before = shorten(whole, size.columns, size.unicode);
      pane.cut = pane.cut || line.before != whole;
    }
    line.number = text.first_line + index;
    pane.lines.push_back(std::move(line));
  }
  pane.numbered = text.first_line + first > 1 || focus > 0;
  if (end < lines.size() || text.cut_after) {
    pane.cut = true;
    pane.footer =
        fmt::format("{} {} in all", ellipsis(size.unicode), to_string(Bytes{text.total_bytes}));
  }
  return pane;
}

}  // namespace judge::report
