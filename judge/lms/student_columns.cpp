#include "lms/student_columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "lms/headings.hpp"
#include "lms/numbers.hpp"
#include "lms/text.hpp"
#include "support/text.hpp"

namespace judge::lms {
namespace {

using Values = std::vector<std::string>;

// Returns the cells below the headings that are not empty.
Values values_in(const Table& table, const SheetLayout& layout, std::size_t column) {
  Values values;
  for (std::size_t row = layout.first_row; row < table.rows().size(); ++row) {
    if (row == layout.maximum_row) continue;
    if (auto value = table.id(row, column); !value.empty()) values.push_back(std::move(value));
  }
  return values;
}

// A student may be listed twice, but a section or a group is shared by many.
bool tells_students_apart(const Values& values) {
  return std::set(values.begin(), values.end()).size() * 2 > values.size();
}

// 1, 2, 3 and so on number the rows. They may equal the numbers in file names by chance.
bool counts_rows(const Values& values) {
  for (std::size_t i = 0; i < values.size(); ++i) {
    if (values[i] != std::to_string(i + 1)) return false;
  }
  return true;
}

bool are_addresses(const Values& values) {
  return tells_students_apart(values) && std::ranges::all_of(values, [](const std::string& value) {
           return contains(value, "@") && !contains(value, " ");
         });
}

// Numbers up to 100 are more likely scores.
bool may_be_ids(const Values& values) {
  const auto may_be_id = [](const std::string& value) {
    const auto number = read_number(value, decimal_mark_of(value));
    const bool has_words = contains(value, " ") && std::ranges::any_of(value, is_letter);
    return has_digit(value) && !has_words && (!number || *number > 100);
  };
  return tells_students_apart(values) && !counts_rows(values) &&
         std::ranges::count_if(values, may_be_id) * 2 > std::ssize(values);
}

std::string column_choices(const SheetLayout& layout) {
  constexpr std::size_t most_shown = 12;
  std::vector<std::string> shown;
  for (const SheetColumn& column : layout.columns) {
    if (column.heading.empty() || shown.size() == most_shown) continue;
    shown.push_back('"' + printable(column.heading) + '"');
  }
  const std::string number = "the column's number, counting from 1";
  return shown.empty() ? number : fmt::format("{}, or a heading: {}", number, join(shown, ", "));
}

Location heading_location(const Table& table, const SheetLayout& layout) {
  return table.location(std::max<std::size_t>(layout.first_row, 1) - 1);
}

// Returns the columns that are not yet known to hold something.
ColumnList unused_columns(const SheetLayout& layout) {
  ColumnList unused;
  for (const SheetColumn& column : layout.columns) {
    const std::size_t index = column.index;
    const bool used = column.takes_grades || index >= layout.student_columns_end ||
                      index == layout.lms_id_column || index == layout.group_column ||
                      std::ranges::count(layout.id_columns, index) > 0 ||
                      std::ranges::count(layout.name_columns, index) > 0;
    if (!used) unused.push_back(index);
  }
  return unused;
}

// As a column such as "Partner id" does.
bool names_other_students(const Table& table, const SheetLayout& layout, std::size_t column) {
  if (layout.id_columns.empty()) return false;
  const Values own = values_in(table, layout, layout.id_columns[0]);
  const std::set<std::string> ids{own.begin(), own.end()};
  return std::ranges::any_of(table.filled_rows(layout.first_row), [&](std::size_t row) {
    const std::string value = table.id(row, column);
    return ids.contains(value) && value != table.id(row, layout.id_columns[0]);
  });
}

void find_id_columns(const Table& table, const TableOptions& options, const KnownColumns& known,
                     SheetLayout& layout) {
  const auto values = [&](std::size_t column) { return values_in(table, layout, column); };
  const auto add_where = [&](const ColumnList& columns, const auto& fits) {
    const ColumnList unused = unused_columns(layout);
    for (const std::size_t column : columns) {
      if (std::ranges::binary_search(unused, column) && fits(column)) {
        layout.id_columns.push_back(column);
      }
    }
  };
  const auto always = [](std::size_t) { return true; };
  add_where(known.ids, always);
  if (layout.id_columns.empty()) {
    ColumnList candidates = unused_columns(layout);
    std::erase_if(candidates, [&](std::size_t column) { return are_addresses(values(column)); });
    if (const auto column = column_of_known_ids(table, layout, options, candidates)) {
      layout.id_columns = {*column};
    }
  }
  add_where(known.addresses, always);
  add_where(unused_columns(layout), [&](std::size_t column) {
    const Values cells = values(column);
    if (names_other_students(table, layout, column)) return false;
    return are_addresses(cells) || (has_id_word(layout.columns[column].heading) &&
                                    tells_students_apart(cells) && !counts_rows(cells));
  });
  if (!layout.id_columns.empty() || layout.lms_id_column || !options.name_columns.empty()) return;
  // Names alone will do if the submissions have them, or if that passes over no column of ids.
  const auto holds_ids = [&](std::size_t column) { return may_be_ids(values(column)); };
  const bool names_fit =
      options.is_known_id && layout.name_columns.size() == 1 &&
      std::ranges::any_of(values(layout.name_columns[0]), std::cref(options.is_known_id));
  ColumnList unused = unused_columns(layout);
  const bool starts_with_numbers = !layout.name_columns.empty() && !unused.empty() &&
                                   unused[0] == 0 && tells_students_apart(values(0)) &&
                                   std::ranges::all_of(values(0), has_digit);
  if (starts_with_numbers) {
    layout.id_columns = {0};
    unused.erase(unused.begin());
  }
  if (layout.name_columns.empty() || (!names_fit && std::ranges::any_of(unused, holds_ids))) {
    ask_for_id_column(table, layout, options, "cannot tell which column holds the students' ids");
  }
}

// Without a heading that says so, the names follow the ids, as in "s001,Student A".
bool has_names_after_ids(const Table& table, const SheetLayout& layout, const KnownColumns& known) {
  if (known.size() > 0 || layout.id_columns != ColumnList{0} || layout.group_column == 1) {
    return false;
  }
  const Values values = values_in(table, layout, 1);
  const auto is_name = [](const std::string& value) { return !is_digit(value[0]); };
  return tells_students_apart(values) && std::ranges::all_of(values, is_name);
}

}  // namespace

std::size_t given_column(const Table& table, const SheetLayout& layout, const TableOptions& options,
                         std::string_view kind, const std::string& given) {
  ColumnList found;
  if (is_number(given)) {
    const auto number = static_cast<std::size_t>(parse_integer(given).value_or(0));
    const auto has_it = [&](const CsvRow& row) { return row.cells.size() >= number; };
    if (number > 0 && std::ranges::any_of(table.rows(), has_it)) found = {number - 1};
  } else {
    for (const SheetColumn& column : layout.columns) {
      if (same_heading(column.heading, given)) found.push_back(column.index);
    }
  }
  if (found.size() == 1) return found[0];
  const std::string option = fmt::format("{}-{}-column", options.option, kind);
  throw UserError{heading_location(table, layout),
                  fmt::format("{}: {} \"{}\"", option,
                              found.empty() ? "there is no column" : "several columns are headed",
                              printable(given)),
                  fmt::format("give {} {}", option, column_choices(layout))};
}

std::optional<std::size_t> column_of_known_ids(const Table& table, const SheetLayout& layout,
                                               const TableOptions& options,
                                               const ColumnList& candidates) {
  if (!options.is_known_id) return std::nullopt;
  const std::size_t rows = table.filled_rows(layout.first_row).size();
  ColumnList best;
  std::ptrdiff_t most = 1;
  for (const std::size_t column : candidates) {
    const Values values = values_in(table, layout, column);
    if (values.size() * 2 < rows || !tells_students_apart(values) || counts_rows(values)) continue;
    const auto count = std::ranges::count_if(values, std::cref(options.is_known_id));
    if (count > most) best.clear();
    if (count >= most) best.push_back(column);
    most = std::max(most, count);
  }
  // Two columns that find the same students, such as their addresses and their names, do not
  // compete.
  const auto finds_other_rows = [&](std::size_t column) {
    return std::ranges::any_of(table.filled_rows(layout.first_row), [&](std::size_t row) {
      return options.is_known_id(table.id(row, column)) !=
             options.is_known_id(table.id(row, best[0]));
    });
  };
  if (best.size() > 1 && (best[0] > 0 || std::ranges::any_of(best, finds_other_rows))) {
    ask_for_id_column(table, layout, options,
                      fmt::format("columns {} and {} both hold ids of the submissions", best[0] + 1,
                                  best[1] + 1));
  }
  return best.empty() ? std::nullopt : std::optional{best[0]};
}

void ask_for_id_column(const Table& table, const SheetLayout& layout, const TableOptions& options,
                       const std::string& what) {
  throw UserError{heading_location(table, layout), what,
                  fmt::format("give {}-id-column {}", options.option, column_choices(layout))};
}

void find_student_columns(const Table& table, const TableOptions& options, SheetLayout& layout) {
  std::vector<std::string> headings;
  headings.reserve(layout.columns.size());
  for (const SheetColumn& column : layout.columns) headings.push_back(column.heading);
  const KnownColumns known = known_columns(headings);

  if (!options.group_column.empty()) {
    layout.group_column = given_column(table, layout, options, "group", options.group_column);
  }
  if (!options.name_columns.empty()) layout.name_columns.clear();
  for (const std::string& given : options.name_columns) {
    layout.name_columns.push_back(given_column(table, layout, options, "name", given));
  }
  if (layout.name_columns.empty()) layout.name_columns = known.names;

  if (!options.id_column.empty()) {
    layout.id_columns = {given_column(table, layout, options, "id", options.id_column)};
    // The LMS's own id is read in any case, and without its label.
    if (layout.id_columns[0] == layout.lms_id_column) layout.id_columns.clear();
  } else if (!layout.columns.empty()) {
    find_id_columns(table, options, known, layout);
  }
  if (layout.name_columns.empty() && has_names_after_ids(table, layout, known)) {
    layout.name_columns = {1};
  }
}

}  // namespace judge::lms
