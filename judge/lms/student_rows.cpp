#include "lms/student_rows.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "lms/numbers.hpp"
#include "lms/text.hpp"
#include "lms/written_time.hpp"
#include "support/text.hpp"

namespace judge::lms {
namespace {

// A spreadsheet that takes ids for numbers may write "2.024E+07".
bool has_lost_digits(const std::string& id) {
  const std::size_t exponent = ascii_lower(id).find("e+");
  const std::string digits = id.substr(0, exponent);
  return exponent != std::string::npos && is_number(id.substr(exponent + 2)) &&
         (read_number(digits, '.') || read_number(digits, ','));
}

// Lists that were joined, or printed on several pages, have their headings more than once.
bool repeats_headings(const Table& table, const SheetLayout& layout, std::size_t row) {
  return !layout.columns.empty() && std::ranges::all_of(layout.columns, [&](const auto& column) {
    return table.value(row, column.index) == column.heading;
  });
}

// "Max" and "Min" are left out, since they are people's names too.
bool is_total_row(const Table& table, std::size_t row) {
  return is_listed(name_key(table.cell(row, 0)),
                   "total totals average median minimum maximum maxscore summe 합계 평균");
}

// The first line decides the separator, and a title may have misled it.
void check_separator(const Table& table, const SheetLayout& layout, const StudentRow& row) {
  if (layout.columns.empty() || row.ids.empty()) return;
  const std::string& heading =
      layout.columns[std::min(layout.id_columns[0], layout.columns.size() - 1)].heading;
  const std::size_t at = row.ids[0].find_first_of(",;\t");
  if (at == std::string::npos || !contains(heading, row.ids[0].substr(at, 1))) return;
  throw UserError{table.location(layout.first_row - 1),
                  "these cells have another separator than the first line has",
                  "delete the title above the headings"};
}

StudentRow student_in(const Table& table, const SheetLayout& layout, std::size_t index) {
  StudentRow row{.index = index};
  if (layout.lms_id_column) {
    const std::string id = table.id(index, *layout.lms_id_column);
    if (id.starts_with(layout.lms_id_label)) row.lms_id = id.substr(layout.lms_id_label.size());
  }
  for (const std::size_t column : layout.id_columns) {
    std::string id = table.id(index, column);
    if (id.starts_with(layout.id_mark)) id.erase(0, layout.id_mark.size());
    if (std::ranges::any_of(id, is_word_byte)) row.ids.push_back(std::move(id));
  }
  std::vector<std::string> parts;
  parts.reserve(layout.name_columns.size());
  for (const std::size_t column : layout.name_columns) parts.push_back(table.value(index, column));
  std::erase(parts, "");
  row.name = join(parts, " ");
  if (layout.group_column) row.group = table.value(index, *layout.group_column);
  if (layout.time_column) row.handed_in = read_written_time(table.cell(index, *layout.time_column));
  row.placeholder = std::ranges::count(layout.placeholder_names, row.name) > 0;
  return row;
}

}  // namespace

std::vector<StudentRow> read_student_rows(const Table& table, const SheetLayout& layout) {
  std::vector<StudentRow> rows;
  std::vector<std::size_t> filled = table.filled_rows(layout.first_row);
  while (!filled.empty() && is_total_row(table, filled.back())) filled.pop_back();
  for (const std::size_t index : filled) {
    if (index == layout.maximum_row || repeats_headings(table, layout, index)) continue;
    StudentRow row = student_in(table, layout, index);
    const std::string id = row.lms_id.empty() && !row.ids.empty() ? row.ids[0] : row.lms_id;
    check_separator(table, layout, row);
    if (has_lost_digits(id)) {
      throw UserError{table.location(index),
                      fmt::format("a spreadsheet has shortened this id to \"{}\"", printable(id)),
                      "export the file again, and open it with the ids as text or not at all"};
    }
    // In an LMS's sheet, a row with only a name is a label. A row of dashes is nobody either.
    if (std::ranges::any_of(layout.lms == Lms::none ? id + row.name : id, is_word_byte)) {
      rows.push_back(std::move(row));
    }
  }
  return rows;
}

std::vector<Diagnostic> warnings_about(const Table& table, const SheetLayout& layout) {
  ColumnList columns = layout.id_columns;
  columns.insert(columns.end(), layout.name_columns.begin(), layout.name_columns.end());
  for (const auto& column : {layout.lms_id_column, layout.group_column}) {
    if (column) columns.push_back(*column);
  }
  // The first row always counts as headings here, since a wrong guess may have hidden them.
  auto warnings = table.warnings(std::max<std::size_t>(layout.first_row, 1), columns);
  warnings.insert(warnings.end(), layout.warnings.begin(), layout.warnings.end());
  return warnings;
}

}  // namespace judge::lms
