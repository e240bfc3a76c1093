#include "report/terminal/paint.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "report/common/escape.hpp"
#include "report/common/pane.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

constexpr std::size_t column_gap = 2;
constexpr std::size_t narrowest_shrunk_column = 12;

std::string_view escape_code(Colour colour) {
  switch (colour) {
    case Colour::bold:
      return "1";
    case Colour::dim:
      return "2";
    case Colour::red:
      return "1;31";
    case Colour::green:
      return "1;32";
    case Colour::yellow:
      return "1;33";
    case Colour::cyan:
      return "1;36";
    case Colour::marked:
      return "1;7;31";
    case Colour::plain:
      break;
  }
  return "";
}

}  // namespace

std::string paint(const Style& style, Colour colour, std::string_view text) {
  if (!style.colour || colour == Colour::plain || text.empty()) return one_line(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", escape_code(colour), one_line(text));
}

std::string badge(const Style& style, Verdict verdict) {
  return paint(style, colour_of(verdict), verdict_label(style, verdict));
}

std::string tick(const Style& style, Colour colour) {
  return paint(style, colour, symbol_of(style, colour));
}

std::string paragraph(const Style& style, std::string_view lead, std::string_view text,
                      Colour colour) {
  const auto lead_width = display_width(one_line(lead));
  const auto indent = lead_width > style.width / 3 ? 4 : lead_width;
  auto wrapped = paint(style, colour, lead);
  auto column = lead_width;
  std::size_t space = 0;
  const auto new_line = [&] {
    wrapped.append("\n").append(indent, ' ');
    column = indent;
    space = 0;
  };
  const auto safe = printable(trim(text));
  for (const auto line : split_lines(safe)) {
    if (line.data() != safe.data()) new_line();
    // The spaces between words are kept, because in a quoted output they may be the mistake.
    std::size_t end = 0;
    for (const auto word : split_tokens(line)) {
      const auto start = static_cast<std::size_t>(word.data() - line.data());
      space = start - std::exchange(end, start + word.size());
      if (column > indent && column + space + display_width(word) > style.width) new_line();
      wrapped.append(space, ' ').append(word);
      column += space + display_width(word);
    }
  }
  return escape_ci_commands(wrapped + "\n");
}

Table::Table(std::vector<Column> columns) : columns_{std::move(columns)} {}

void Table::add(std::vector<Cell> row) {
  row.resize(columns_.size());
  for (auto& cell : row) cell.text = one_line(cell.text);
  rows_.push_back(std::move(row));
}

std::vector<std::size_t> Table::widths(const Style& style) const {
  std::vector<std::size_t> widths(columns_.size());
  std::size_t total = 0;
  for (std::size_t index = 0; index < widths.size(); ++index) {
    auto& width = widths[index];
    for (const auto& row : rows_) width = std::max(width, display_width(row[index].text));
    if (width == 0) continue;
    width = std::max(width, display_width(one_line(columns_[index].title)));
    total += column_gap + width;
  }
  for (; total > style.width; --total) {
    std::size_t* widest = nullptr;
    for (std::size_t index = 0; index < widths.size(); ++index) {
      const auto to_beat = widest != nullptr ? *widest : narrowest_shrunk_column;
      if (columns_[index].fit == Fit::shrink && widths[index] > to_beat) widest = &widths[index];
    }
    if (widest == nullptr) break;
    --*widest;
  }
  return widths;
}

std::string Table::draw(const Style& style) const {
  const auto sizes = widths(style);
  std::string text;
  const auto draw_row = [&](const std::vector<Cell>& row) {
    std::string line;
    for (std::size_t index = 0; index < row.size(); ++index) {
      if (sizes[index] == 0) continue;
      const auto cell = shorten(row[index].text, sizes[index], style.unicode);
      const auto padding = sizes[index] - std::min(sizes[index], display_width(cell));
      const auto before = columns_[index].fit == Fit::right ? padding : 0;
      line.append(column_gap + before, ' ').append(paint(style, row[index].colour, cell));
      line.append(padding - before, ' ');
    }
    text.append(line, 0, line.find_last_not_of(' ') + 1).append("\n");
  };

  std::vector<Cell> heading;
  heading.reserve(columns_.size());
  for (const auto& column : columns_) heading.push_back({one_line(column.title), Colour::dim});
  const bool titled = std::ranges::any_of(heading, [](auto& cell) { return !cell.text.empty(); });
  if (titled && !rows_.empty()) draw_row(heading);
  for (const auto& row : rows_) draw_row(row);
  return escape_ci_commands(text);
}

}  // namespace judge::report
