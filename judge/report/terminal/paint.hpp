#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/verdict.hpp"
#include "report/common/style.hpp"

// What every command draws with. Each function takes a user's raw bytes and escapes them itself,
// so do not pass it text that is already coloured.
namespace judge::report {

// Returns one line, in colour if the style has colour. A line break in `text` is shown as \n.
std::string paint(const Style& style, Colour colour, std::string_view text);
std::string badge(const Style& style, Verdict verdict);  // verdict_label(), in its colour.
std::string tick(const Style& style, Colour colour);     // symbol_of(), in its colour.

// Breaks prose at spaces to fit the style's width, and ends it with a newline. `lead`, such as
// "Hint: ", starts the first line in `colour`, and the other lines are indented to match.
std::string paragraph(const Style& style, std::string_view lead, std::string_view text,
                      Colour colour = Colour::bold);

// Its columns line up on a terminal even with wide characters, such as Hangul.
class Table {
 public:
  // A `shrink` column is left-aligned, and is cut short when the table is too wide.
  enum class Fit { left, right, shrink };
  struct Column {
    std::string title{};
    Fit fit = Fit::left;
  };
  struct Cell {
    std::string text{};
    Colour colour = Colour::plain;
  };

  explicit Table(std::vector<Column> columns);
  void add(std::vector<Cell> row);
  [[nodiscard]] const std::vector<Column>& columns() const { return columns_; }
  [[nodiscard]] const std::vector<std::vector<Cell>>& rows() const { return rows_; }
  // Indents by two spaces. Leaves out a column whose cells are all empty, and the heading if no
  // column has a title.
  [[nodiscard]] std::string draw(const Style& style) const;

 private:
  [[nodiscard]] std::vector<std::size_t> widths(const Style& style) const;

  std::vector<Column> columns_;
  std::vector<std::vector<Cell>> rows_;
};

}  // namespace judge::report
