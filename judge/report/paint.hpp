#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/verdict.hpp"
#include "report/formats.hpp"

// What every command draws with. Each function takes a user's raw bytes and escapes them itself,
// so give none of them text that is already painted.
namespace judge::report {

enum class Ink { plain, bold, dim, red, green, yellow, cyan, marked };

Ink ink_of(Verdict verdict);

// One line, in colour if the style has it. A line break in `text` is shown as \n.
std::string paint(const Style& style, Ink ink, std::string_view text);

// "✓ AC", "✗ WA". Not yet painted: pair it with ink_of(), or use badge().
std::string verdict_label(const Style& style, Verdict verdict);
std::string badge(const Style& style, Verdict verdict);
// A painted "✓", "✗" or "!" for Ink::green, Ink::red or any other, to start a line of a checklist.
std::string tick(const Style& style, Ink ink);
// The parts that are not empty, with " · " between them. Not yet painted.
std::string dotted(const Style& style, const std::vector<std::string>& parts);

std::string format_score(double score);                                   // "33.33", "12.5", "100"
std::string format_score(std::optional<double> score, double max_score);  // "10 / 100", "- / 100"

// Prose broken at spaces to the style's width, ending in a newline. `lead` starts the first line,
// in `ink`, and the other lines are indented to match: paragraph(style, "Hint: ", text).
std::string paragraph(const Style& style, std::string_view lead, std::string_view text,
                      Ink ink = Ink::bold);

// A user's text under a rule that carries `label`, indented, with invisible bytes shown. What is
// too long or too wide is cut, and says so.
std::string text_block(const Style& style, std::string_view label, std::string_view text,
                       std::size_t max_lines = 12);

// Columns that line up on a terminal whatever script they hold.
class Table {
 public:
  // A `shrink` column is left-aligned, and loses its end when the table is too wide.
  enum class Fit { left, right, shrink };
  struct Column {
    std::string title{};
    Fit fit = Fit::left;
  };
  struct Cell {
    std::string text{};
    Ink ink = Ink::plain;
  };

  explicit Table(std::vector<Column> columns);
  void add(std::vector<Cell> row);
  // Indented by two. Leaves out a column whose cells are all empty, and a heading with no titles.
  [[nodiscard]] std::string draw(const Style& style) const;

 private:
  [[nodiscard]] std::vector<std::size_t> widths(const Style& style) const;

  std::vector<Column> columns_;
  std::vector<std::vector<Cell>> rows_;
};

}  // namespace judge::report
