#include "lms/sheet_layout.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <span>
#include <tuple>

#include "lms/format.hpp"
#include "lms/headings.hpp"
#include "lms/student_columns.hpp"
#include "lms/text.hpp"
#include "support/text.hpp"

namespace judge::lms {
namespace {

constexpr std::size_t most_title_rows = 20;
constexpr std::size_t most_columns = 16'384;  // As in Excel.
constexpr std::size_t most_unheaded_columns = 100;

using RowList = std::span<const std::size_t>;

std::vector<std::string> texts_in_row(const Table& table, std::size_t row) {
  std::vector<std::string> texts(table.rows()[row].cells.size());
  for (std::size_t column = 0; column < texts.size(); ++column) {
    texts[column] = table.value(row, column);
  }
  return texts;
}

SheetLayout layout_headed_by(const Table& table, std::size_t row) {
  if (table.rows()[row].cells.size() > most_columns) {
    throw UserError{table.location(row), fmt::format("this has over {} columns", most_columns),
                    "check that each row is on a line of its own"};
  }
  SheetLayout layout{.first_row = row + 1};
  for (const std::string& heading : texts_in_row(table, row)) {
    layout.columns.push_back(
        {.index = layout.columns.size(), .heading = heading, .title = heading});
  }
  return layout;
}

std::optional<SheetLayout> lms_layout(const Table& table, RowList top) {
  for (const std::size_t row : top) {
    if (table.filled_cells(row) < 2) continue;
    const SheetLayout headed = layout_headed_by(table, row);
    for (const Format* format : formats) {
      SheetLayout layout = headed;
      layout.lms = format->lms;
      if (format->read_layout != nullptr && format->read_layout(table, layout)) return layout;
    }
  }
  return std::nullopt;
}

// Returns the first row with a heading that the teacher gave.
std::optional<std::size_t> row_of_given_heading(const Table& table, RowList top,
                                                const TableOptions& options) {
  std::vector<std::string> given = options.name_columns;
  given.insert(given.end(), {options.id_column, options.group_column});
  std::erase_if(given, [](const std::string& one) { return one.empty() || is_number(one); });
  for (const std::size_t row : top) {
    const std::vector<std::string> texts = texts_in_row(table, row);
    if (std::ranges::find_first_of(texts, given, same_heading) != texts.end()) return row;
  }
  return std::nullopt;
}

// A title is narrower than the headings, or a blank row follows it.
bool has_no_table_above(const Table& table, std::size_t row) {
  return row == 0 || table.filled_cells(row - 1) < table.filled_cells(row);
}

// Returns the row with the most well-known headings. One such word may also be part of a title, or
// a student's name or role, as "Sid" and "Student" are.
std::optional<std::size_t> row_of_known_headings(const Table& table, RowList top) {
  std::optional<std::size_t> best;
  std::tuple<std::size_t, bool, std::size_t> best_rank;
  for (const std::size_t row : top) {
    const bool has_next = row + 1 < table.rows().size() && table.filled_cells(row + 1) > 0;
    std::vector<std::string> texts = texts_in_row(table, row);
    for (std::size_t column = 0; has_next && column < texts.size(); ++column) {
      if (texts[column] == table.value(row + 1, column)) texts[column].clear();
    }
    std::size_t count = known_columns(texts).size();
    if (count == 0 && std::ranges::any_of(texts, has_id_word) && has_next &&
        table.filled_cells(row) >= table.filled_cells(row + 1)) {
      count = 1;
    }
    if (count == 0 || (count == 1 && !has_no_table_above(table, row))) continue;
    const std::tuple rank{count, has_next, table.filled_cells(row)};
    if (rank > best_rank) std::tie(best, best_rank) = std::tuple{row, rank};
  }
  return best;
}

bool is_numbered_id(const std::string& text) { return has_digit(text) && !contains(text, " "); }

std::size_t id_column_without_headings(const Table& table, RowList rows,
                                       const TableOptions& options) {
  const auto widest =
      *std::ranges::max_element(rows.first(std::min(rows.size(), most_title_rows)), {},
                                [&](std::size_t row) { return table.filled_cells(row); });
  const SheetLayout likely = layout_headed_by(table, widest);
  if (!options.id_column.empty()) {
    return given_column(table, likely, options, "id", options.id_column);
  }
  ColumnList all(std::min(likely.columns.size(), most_unheaded_columns));
  std::iota(all.begin(), all.end(), 0);
  if (const auto column = column_of_known_ids(table, {}, options, all)) return *column;
  if (!std::ranges::all_of(rows, [&](auto row) { return is_numbered_id(table.value(row, 0)); })) {
    ask_for_id_column(table, likely, options, "cannot tell which column holds the students' ids");
  }
  return 0;
}

// No heading is well known, so the ids show where the students start. The row above them, if there
// is one, holds the headings.
SheetLayout layout_from_ids(const Table& table, RowList rows, const TableOptions& options) {
  std::size_t column = id_column_without_headings(table, rows, options);
  const auto is_known = [&](std::size_t row) {
    const std::string id = table.id(row, column);
    return options.is_known_id && !id.empty() && options.is_known_id(id);
  };
  const auto is_numbered = [&](std::size_t row) {
    return is_numbered_id(table.value(row, column));
  };
  auto first = std::ranges::find_if(rows, is_known);
  while (first != rows.begin() && is_numbered(first[-1])) --first;

  SheetLayout layout;
  if (first != rows.begin()) {
    const std::size_t above = first[-1];
    const auto differs = [&](auto row) {
      return is_numbered(row) || table.cell(row, column).empty();
    };
    const bool stands_out = first != rows.end() && std::all_of(first, rows.end(), differs) &&
                            has_no_table_above(table, above);
    if (!stands_out && known_columns({table.value(above, column)}).size() == 0) {
      const Diagnostic doubt{
          table.location(rows[0]),
          "cannot tell whether this starts with headings or with a student",
          fmt::format("give {}-id-column the heading above the ids, or add a first line that heads "
                      "them \"id\"",
                      options.option)};
      const bool found_by_name =
          column == 1 && first != rows.end() && contains(table.value(*first, 1), " ");
      if (column > 0 && !found_by_name) throw UserError{{doubt}};
      column = 0;
      // A plain list of logins starts like this whenever its first student hands in nothing.
      layout.warnings.push_back(
          {doubt.where, doubt.what + ", so it is read as a student", doubt.fix});
    } else {
      layout = layout_headed_by(table, above);
    }
  }
  layout.id_columns = {column};
  return layout;
}

// Below the students, a row such as "Maximum" holds the best score, and not the column's points.
std::optional<std::size_t> find_maximum_row(const Table& table, const SheetLayout& layout) {
  constexpr std::size_t label_columns = 3;
  const std::vector<std::size_t> below = table.filled_rows(layout.first_row);
  for (const std::size_t row : table.filled_rows()) {
    if (row + 1 == layout.first_row) continue;
    const bool leads = !below.empty() && row <= below[0];
    for (std::size_t column = 0; column < label_columns; ++column) {
      const std::string label = table.cell(row, column);
      const bool may_be_one = names_a_maximum(label) || name_key(label) == "points";
      if (leads ? may_be_one : is_listed(name_key(label), "pointspossible outof")) return row;
    }
  }
  return std::nullopt;
}

SheetLayout find_headings(const Table& table, const TableOptions& options) {
  const std::vector<std::size_t> filled = table.filled_rows();
  const RowList top = RowList{filled}.first(std::min(filled.size(), most_title_rows + 1));
  if (auto layout = lms_layout(table, top)) return std::move(*layout);
  auto row = row_of_given_heading(table, top, options);
  if (!row) row = row_of_known_headings(table, top);
  return row ? layout_headed_by(table, *row) : layout_from_ids(table, filled, options);
}

}  // namespace

std::optional<std::size_t> SheetLayout::find_column(std::string_view keys) const {
  for (const SheetColumn& column : columns) {
    if (is_listed(name_key(column.heading), keys)) return column.index;
  }
  return std::nullopt;
}

SheetLayout read_layout(const Table& table, const TableOptions& options) {
  SheetLayout layout = find_headings(table, options);
  if (!layout.maximum_row) layout.maximum_row = find_maximum_row(table, layout);
  find_student_columns(table, options, layout);
  return layout;
}

}  // namespace judge::lms
