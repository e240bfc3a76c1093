#include "report/terminal/panes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/common/escape.hpp"
#include "report/terminal/paint.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

constexpr std::size_t pane_margin = 2;
constexpr std::size_t pane_gap = 3;
constexpr std::size_t widest_line_number = 8;

// Rows of coloured text. Each has its width, since colour codes take bytes but no columns.
struct Drawing {
  struct Row {
    std::string text{};
    std::size_t width = 0;
  };
  std::vector<Row> rows{};
  std::size_t width = 0;

  void add(std::string text, std::size_t columns) {
    rows.push_back({std::move(text), columns});
    width = std::max(width, columns);
  }
};

std::string rule(const Style& style, std::size_t columns) {
  std::string line;
  while (columns-- > 0) line += style.unicode ? "─" : "-";
  return paint(style, Colour::dim, line);
}

Drawing draw_pane(const Style& style, const Pane& pane) {
  Drawing drawing;
  const auto title_width = display_width(one_line(pane.title)) + 1;
  drawing.add("", title_width + 3);
  for (const auto& line : pane.lines) {
    std::string gutter;
    if (pane.numbered) {
      gutter =
          fmt::format("{:>{}} {} ", line.number, fmt::to_string(pane.lines.back().number).size(),
                      style.unicode ? "│" : "|");
    }
    const auto offset = display_width(gutter + line.before);
    const auto marked = display_width(line.marked);
    drawing.add(
        paint(style, Colour::dim, gutter) + line.before +
            paint(style, pane.colour == Colour::red ? Colour::marked : pane.colour, line.marked) +
            line.after,
        offset + marked + display_width(line.after));
    if (marked > 0) {
      drawing.add(std::string(offset, ' ') + paint(style, pane.colour, std::string(marked, '^')),
                  offset + marked);
    }
  }
  if (!pane.footer.empty()) {
    drawing.add(paint(style, Colour::dim, pane.footer), display_width(pane.footer));
  }
  drawing.rows[0] = {
      paint(style, pane.colour == Colour::dim ? Colour::cyan : pane.colour, pane.title) + " " +
          rule(style, drawing.width - title_width),
      drawing.width};
  return drawing;
}

Drawing side_by_side(Drawing left, const Drawing& right) {
  const auto start = left.width + pane_gap;
  left.rows.resize(std::max(left.rows.size(), right.rows.size()));
  for (std::size_t index = 0; index < right.rows.size(); ++index) {
    auto& row = left.rows[index];
    if (right.rows[index].text.empty()) continue;
    row.text.append(start - row.width, ' ').append(right.rows[index].text);
    row.width = start + right.rows[index].width;
  }
  left.width = start + right.width;
  return left;
}

}  // namespace

PaneSize pane_size_for(const Style& style, std::size_t lines) {
  return {.lines = lines,
          .columns = std::max<std::size_t>(style.width, 40) - pane_margin - widest_line_number,
          .unicode = style.unicode};
}

std::string draw_panes(const Style& style, const std::vector<Pane>& panes) {
  std::vector<Drawing> drawings;
  drawings.reserve(panes.size());
  for (const auto& pane : panes) drawings.push_back(draw_pane(style, pane));
  const auto join_if_they_fit = [&](std::size_t index) {
    if (pane_margin + drawings[index].width + pane_gap + drawings[index + 1].width > style.width) {
      return false;
    }
    drawings[index] = side_by_side(drawings[index], drawings[index + 1]);
    drawings.erase(drawings.begin() + static_cast<std::ptrdiff_t>(index) + 1);
    return true;
  };
  // The expected and the actual output are joined first, because they are read side by side.
  const auto expected = static_cast<std::size_t>(
      std::ranges::find(panes, Colour::green, &Pane::colour) - panes.begin());
  if (expected + 1 < panes.size()) join_if_they_fit(expected);
  for (std::size_t index = 0; index + 1 < drawings.size();) {
    if (!join_if_they_fit(index)) ++index;
  }

  std::string text;
  for (const auto& drawing : drawings) {
    for (const auto& row : drawing.rows) {
      if (!row.text.empty()) text.append(pane_margin, ' ').append(row.text);
      text += '\n';
    }
  }
  return escape_ci_commands(text);
}

std::string text_block(const Style& style, std::string_view label, std::string_view text,
                       std::size_t max_lines) {
  return draw_panes(
      style, {make_pane(std::string{label}, whole_excerpt(text), pane_size_for(style, max_lines))});
}

}  // namespace judge::report
