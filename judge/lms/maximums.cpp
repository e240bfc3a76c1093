#include "lms/maximums.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <string>
#include <string_view>

#include "lms/headings.hpp"
#include "lms/numbers.hpp"
#include "lms/student_rows.hpp"
#include "lms/text.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::lms {
namespace {

// Moodle's course gradebook has headings like "Assignment: Homework 1 (Real)". It has no
// participant numbers, so it is otherwise read as a teacher's own sheet.
void mark_course_grade(SheetColumn& column, SheetLayout& layout) {
  constexpr std::string_view suffix = " (Real)";
  if (column.heading.ends_with(" (Letter)")) layout.stated_maximums[column.index] = "Letter";
  if (!column.heading.ends_with(suffix)) return;
  column.title.resize(column.title.size() - suffix.size());
  column.takes_grades = !column.title.ends_with(" total");
  column.title = std::string{trim(column.title.substr(column.title.find(':') + 1))};
}

// As in "hw1/20", "hw1 20 pts" or "hw1 (Max Points: 20)". "Lab 1 points" only names the work.
bool mentions_a_maximum(std::string_view heading) {
  const std::string lower = replace_all(ascii_lower(heading), "out of", "max");
  const auto slash = lower.rfind('/');
  const bool ends_in_fraction =
      slash != std::string::npos && is_number(lower.substr(slash + 1)) &&
      std::ranges::any_of(lower.substr(0, slash).substr(lower.rfind(' ', slash) + 1), is_letter);
  std::string spaced = lower;
  std::ranges::replace_if(
      spaced, [](char c) { return !is_word_byte(c); }, ' ');
  const auto words = split_tokens(spaced);
  const auto has_word = [&](std::string_view list) {
    return std::ranges::any_of(words, [&](std::string_view word) { return is_listed(word, list); });
  };
  const auto numbers = std::ranges::count_if(words, has_digit);
  return ends_in_fraction ||
         (std::ranges::any_of(words, is_number) &&
          (has_word("pt pts max maximum worth") || (numbers > 1 && has_word("points marks"))));
}

// A teacher may end a heading with its maximum, as in "Homework 1 (20 pts)" or "Homework 1 /20".
// Any other number in brackets, as in "Homework 1 (20)" or "(5%)", may or may not be one.
void find_maximum_in_heading(SheetColumn& column, SheetLayout& layout) {
  const std::string narrow = replace_all(replace_all(column.heading, "（", "("), "）", ")");
  const std::string_view heading = narrow;
  if (mentions_a_maximum(heading)) layout.stated_maximums[column.index] = heading;
  const bool bracketed = heading.ends_with(')') || heading.ends_with(']');
  const std::size_t start = bracketed ? heading.find_last_of("([") : heading.rfind(" /");
  if (start == std::string_view::npos || start == 0) return;
  const std::string_view end = trim(heading.substr(start));
  const std::string_view inner = bracketed ? trim(end.substr(1, end.size() - 2)) : end;
  if (without_unit(inner) != inner) {
    column.title = trim(heading.substr(0, start));
    layout.stated_maximums[column.index] = inner;
  } else if (!inner.empty() && is_digit(inner[0])) {
    layout.stated_maximums[column.index] = end;
  }
}

// A column such as "Max Points" states the maximum of the one before it, in every row.
void find_maximum_in_next_column(const Table& table, std::size_t column, SheetLayout& layout) {
  if (column + 1 == layout.columns.size()) return;
  const std::string& next = layout.columns[column + 1].heading;
  if (!names_a_maximum(next) && name_key(next) != "max") return;
  std::set<std::string> stated;
  for (const StudentRow& row : read_student_rows(table, layout)) {
    const std::string value = table.value(row.index, column + 1);
    stated.insert(value.empty() ? "nothing" : value);
  }
  if (stated == std::set<std::string>{"nothing"}) return;
  layout.stated_maximums[column] = join({stated.begin(), stated.end()}, " or ");
}

// A row of numbers between the headings and the students may hold points, weights or dates.
void find_unlabelled_maximums(const Table& table, SheetLayout& layout) {
  const auto filled = table.filled_rows(layout.first_row);
  const auto students = read_student_rows(table, layout);
  if (students.empty() || filled[0] == students[0].index) return;
  for (const SheetColumn& column : layout.columns) {
    const std::string value = table.value(filled[0], column.index);
    if (read_maximum(value, '.'))
      layout.stated_maximums[column.index] = value + ", in a row with no label";
  }
}

// The maximums decide, since the LMS wrote them. Failing that, the scores do if they agree.
std::optional<char> find_decimal_mark(const Table& table, const SheetLayout& layout) {
  for (const auto& [column, maximum] : layout.stated_maximums) {
    if (const auto mark = decimal_mark_of(without_unit(maximum))) return mark;
  }
  std::set<char> marks;
  for (std::size_t row = layout.first_row; row < table.rows().size(); ++row) {
    const std::size_t width = std::min(table.rows()[row].cells.size(), layout.columns.size());
    for (std::size_t column = 0; column < width; ++column) {
      const bool may_hold_scores = layout.lms == Lms::none
                                       ? std::ranges::count(layout.id_columns, column) == 0
                                       : layout.columns[column].takes_grades;
      const auto mark = may_hold_scores ? decimal_mark_of(table.value(row, column)) : std::nullopt;
      if (mark) marks.insert(*mark);
    }
  }
  if (marks.empty()) return std::nullopt;
  return marks.contains('.') ? '.' : ',';
}

}  // namespace

void read_maximums(const Table& table, const TableOptions& options, SheetLayout& layout) {
  const auto given = read_maximum(options.max, std::nullopt);
  if (!options.max.empty() && !given) {
    throw UserError{fmt::format("--gradebook-max: cannot use \"{}\"", printable(options.max)),
                    "give the column's points as a number above 0, such as 20 or 12.5"};
  }
  if (layout.lms == Lms::none && !layout.maximum_row) find_unlabelled_maximums(table, layout);
  for (SheetColumn& column : layout.columns) {
    if (layout.lms == Lms::none) {
      mark_course_grade(column, layout);
      find_maximum_in_heading(column, layout);
      find_maximum_in_next_column(table, column.index, layout);
    }
    const std::string in_row =
        layout.maximum_row ? table.value(*layout.maximum_row, column.index) : "";
    std::string& stated = layout.stated_maximums[column.index];
    if (in_row.empty()) continue;
    const bool agrees = stated.empty() || read_maximum(stated, '.') == read_maximum(in_row, '.');
    stated = agrees ? in_row : fmt::format("{} or {}", stated, in_row);
  }
  if (!layout.decimal_mark) layout.decimal_mark = find_decimal_mark(table, layout);
  for (SheetColumn& column : layout.columns) {
    const std::string& stated = layout.stated_maximums[column.index];
    column.points = given ? given : read_maximum(stated, layout.decimal_mark);
    if (!column.points) column.unreadable_points = replace_all(to_lf(stated), "\n", ", ");
  }
}

}  // namespace judge::lms
