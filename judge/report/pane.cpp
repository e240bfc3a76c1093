#include "report/pane.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/text.hpp"

namespace judge::report {
namespace {

constexpr std::size_t longest_character = 4;

std::string ellipsis(bool unicode) { return unicode ? "…" : "..."; }

bool continues_a_character(char c) { return (static_cast<unsigned char>(c) & 0xC0) == 0x80; }

// The start of the character that holds byte `at`.
std::size_t character_start(std::string_view text, std::size_t at) {
  for (std::size_t back = 0; back < longest_character && back <= at; ++back) {
    if (at - back >= text.size() || !continues_a_character(text[at - back])) {
      const bool starts_one = back == 0 || static_cast<unsigned char>(text[at - back]) >= 0xC0;
      return starts_one ? at - back : at;
    }
  }
  return at;
}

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
  // These two pass for a space, and come with text copied from a web page or typed in Korean.
  auto text = replace_all(printable(bytes), "\u00a0", "\\u00a0");
  text = replace_all(text, "\u3000", "\\u3000");
  return replace_all(text, "\t", unicode ? "→" : "\\t");
}

std::string with_spaces_shown(std::string_view bytes, bool unicode) {
  return replace_all(visible(bytes, unicode), " ", unicode ? "·" : "\\x20");
}

// Spaces are shown only where the eye would miss them: at the end of the line.
std::string visible_to_the_end(std::string_view bytes, const Window& window) {
  const auto limit = (window.columns + 1) * longest_character;
  if (bytes.size() > limit) return visible(clip(bytes, limit), window.unicode);
  const auto end = bytes.find_last_not_of(" \t\r") + 1;
  return visible(bytes.substr(0, end), window.unicode) +
         with_spaces_shown(bytes.substr(end), window.unicode);
}

// `ending` stands for the mark when it lies past the line's last byte.
Pane::Line marked_line(std::string_view bytes, std::size_t from, std::size_t length,
                       const std::string& ending, const Window& window) {
  from = std::min(from, bytes.size());
  auto to = from + std::min(std::max<std::size_t>(length, 1), bytes.size() - from);
  from = character_start(bytes, from);
  while (to < bytes.size() && character_start(bytes, to) != to) ++to;

  const auto marked = clip(bytes.substr(from, to - from), window.columns * longest_character);
  Pane::Line line;
  line.marked = shorten(marked.empty() ? ending : with_spaces_shown(marked, window.unicode),
                        window.columns * 2 / 3, window.unicode);
  const auto room = window.columns - display_width(line.marked);
  const auto after = visible_to_the_end(bytes.substr(to), window);
  const auto skipped = from - std::min(from, (room + 1) * longest_character);
  line.before = shorten_start(visible(bytes.substr(skipped, from - skipped), window.unicode),
                              room - std::min(room / 3, display_width(after)), window.unicode);
  line.after = shorten(after, room - std::min(room, display_width(line.before)), window.unicode);
  return line;
}

TextPosition position_of(std::string_view token, std::string_view text) {
  const auto before = text.substr(0, static_cast<std::size_t>(token.data() - text.data()));
  return {.line = 1 + static_cast<std::uint64_t>(std::ranges::count(before, '\n')),
          .column = before.size() - (before.rfind('\n') + 1) + 1,
          .offset = before.size(),
          .length = token.size()};
}

// A counterexample carries no position. The first tokens that differ are marked only if its
// message names their line, since a tolerance or a checker may well have allowed them.
std::optional<Difference> difference_in(const Counterexample& example) {
  const auto expected = split_tokens(example.expected);
  const auto output = split_tokens(example.output);
  const auto [left, right] = std::ranges::mismatch(expected, output);
  if (left == expected.end() || right == output.end()) return {};
  const Difference found{position_of(*left, example.expected), position_of(*right, example.output)};
  const bool named = example.message.starts_with(fmt::format("line {}:", found.output.line)) &&
                     contains(example.message, clip(*right, 8));
  return named ? std::optional{found} : std::nullopt;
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

Excerpt whole(std::string_view text) {
  return {.text = std::string{text}, .total_bytes = text.size()};
}

Pane make_pane(std::string title, const Excerpt& text, const Window& window,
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

  const auto first = focus < window.lines ? 0 : focus - window.lines / 2;
  const auto end = first + std::min(lines.size() - first, window.lines);
  for (auto index = first; index < end; ++index) {
    const auto column = index == 0 ? text.first_column : 1;
    const auto lead = column > 1 ? ellipsis(window.unicode) : "";
    const auto bytes = lead + std::string{lines[index]};
    Pane::Line line;
    if (has_mark && index == focus) {
      const auto* line_break = window.unicode ? "↵" : "\\n";
      line = marked_line(bytes, lead.size() + std::max(mark->column, column) - column, mark->length,
                         index < complete_lines ? line_break : "(end)", window);
    } else {
      line.before = shorten(visible_to_the_end(bytes, window), window.columns, window.unicode);
    }
    line.number = text.first_line + index;
    pane.lines.push_back(std::move(line));
  }
  pane.numbered = text.first_line + first > 1 || focus > 0;
  if (end < lines.size() || text.cut_after) {
    pane.footer =
        fmt::format("{} {} in all", ellipsis(window.unicode), to_string(Bytes{text.total_bytes}));
  }
  return pane;
}

std::vector<Pane> panes_of(const Evidence& evidence, const Window& window) {
  const auto& difference = evidence.difference;
  std::vector<Pane> panes{make_pane("Input", evidence.input, window)};
  if (difference || !evidence.expected.text.empty()) {
    panes.push_back(make_pane("Expected", evidence.expected, window,
                              difference ? std::optional{difference->expected} : std::nullopt));
    panes.back().ink = Ink::green;
  }
  panes.push_back(make_pane("Output", evidence.output, window,
                            difference ? std::optional{difference->output} : std::nullopt));
  panes.back().ink = Ink::red;
  if (!evidence.errors.text.empty()) {
    panes.push_back(make_pane("Standard error", evidence.errors, window));
  }
  return panes;
}

std::vector<Pane> panes_of(const Counterexample& example, const Window& window) {
  auto panes = panes_of(Evidence{.input = whole(example.input),
                                 .expected = whole(example.expected),
                                 .output = whole(example.output),
                                 .difference = difference_in(example)},
                        window);
  // Only the start of a long output is kept with a counterexample, so its size is not known.
  if (!panes.back().footer.empty() && !example.output.empty()) {
    panes.back().footer = ellipsis(window.unicode);
  }
  return panes;
}

}  // namespace judge::report
