#include "gradebook/columns.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "lms/text.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::gradebook {
namespace {

// Returns the columns with exactly this name, or else those with a like one, as "hw1" is to
// "Homework 1".
std::vector<lms::Sheet::Column> columns_called(const lms::Sheet& sheet, const std::string& name) {
  const auto loose = [](std::string_view title) {
    return replace_all(lms::name_key(title), "homework", "hw");
  };
  std::vector<lms::Sheet::Column> exact;
  std::vector<lms::Sheet::Column> alike;
  for (const auto& column : sheet.columns()) {
    if (column.heading == name || column.title == name) exact.push_back(column);
    if (!loose(name).empty() && loose(column.title) == loose(name)) alike.push_back(column);
  }
  return exact.empty() ? alike : exact;
}

[[noreturn]] void refuse_column(const lms::Sheet& sheet, const std::string& what) {
  const bool known = std::ranges::any_of(sheet.columns(), &lms::Sheet::Column::takes_grades);
  std::vector<std::string> choices;
  for (const auto& column : sheet.columns()) {
    if (column.takes_grades || !known) choices.push_back(in_quotes(column.heading));
  }
  throw UserError{{sheet.file(), sheet.heading_line()},
                  what,
                  "give --gradebook-column with one of " + join(choices, ", ")};
}

bool is_called(const lms::Sheet& sheet, const lms::Sheet::Column& column, const std::string& name) {
  return std::ranges::count(columns_called(sheet, name), column.index, &lms::Sheet::Column::index) >
         0;
}

// The wrong download must not replace the grades of other work.
void check_not_for_other_work(const lms::Sheet& sheet, const lms::Sheet::Column& column,
                              const Report& report) {
  for (const std::string& name : report.other_work) {
    // Another part of a merged report may have graded it.
    if (report.assignments.contains(name) || report.problems.contains(name)) continue;
    if (!is_called(sheet, column, name)) continue;
    refuse_column(sheet,
                  fmt::format("the only column for grades is {}, but nothing of {} is graded",
                              in_quotes(column.title), in_quotes(name)));
  }
}

GradeColumn default_column(const lms::Sheet& sheet, const Report& report) {
  const std::string& assignment = report.assignment;
  auto graded = sheet.columns();
  std::erase_if(graded, [](const auto& column) { return !column.takes_grades; });
  const bool is_sole = graded.size() == 1;
  if (is_sole && graded[0].is_only_assignment) return {graded[0]};
  if (is_sole && assignment.empty()) {
    check_not_for_other_work(sheet, graded[0], report);
    return {graded[0]};
  }
  const auto named = assignment.empty() ? decltype(graded){} : columns_called(sheet, assignment);
  if (named.size() == 1) return {named[0]};
  refuse_column(sheet, is_sole
                           ? fmt::format("the only column for grades is {}, which may not be {}",
                                         in_quotes(graded[0].title), in_quotes(assignment))
                           : "which column is to take the scores?");
}

// The total of some problems is no grade for the column of their whole assignment.
void check_whole_assignment(const lms::Sheet& sheet, const lms::Sheet::Column& column,
                            const Report& report) {
  for (const auto& [name, assignment] : report.assignments) {
    const bool is_its_column =
        (column.is_only_assignment && name == report.assignment) || is_called(sheet, column, name);
    for (const std::string& problem : assignment.problems) {
      if (!is_its_column || report.problems.contains(problem)) continue;
      throw UserError{{sheet.file(), sheet.heading_line()},
                      fmt::format("{} is for all of {}, but {} is not graded",
                                  in_quotes(column.title), in_quotes(name), problem),
                      fmt::format("grade with --assignment {} and without -p; for one problem's "
                                  "score, write --gradebook-column PROBLEM=COLUMN",
                                  printable(name))};
    }
  }
}

// Without --assignment, the total covers whatever anyone handed in. One student's file for another
// assignment would then lower everybody's grade.
void check_one_assignment(const lms::Sheet& sheet, const lms::Sheet::Column& column,
                          const Report& report) {
  if (!report.assignment.empty()) return;
  std::vector<std::string> graded;
  graded.reserve(report.problems.size());
  for (const auto& [id, problem] : report.problems) graded.push_back(id);
  std::vector<std::string> candidates;
  for (const auto& [name, assignment] : report.assignments) {
    if (!column.is_only_assignment && !is_called(sheet, column, name)) continue;
    const auto& listed = assignment.problems;
    const auto is_listed = [&](const auto& id) { return std::ranges::count(listed, id) > 0; };
    if (std::ranges::all_of(graded, is_listed)) return;
    candidates.push_back("--assignment " + printable(name));
  }
  if (candidates.empty()) return;
  throw UserError{{sheet.file(), sheet.heading_line()},
                  fmt::format("{} is for one assignment, but the total would cover {}",
                              in_quotes(column.title), join(graded, ", ")),
                  fmt::format("run `judge grade` with {}; if all of these problems count, list "
                              "them under one assignment in course.yaml",
                              join(candidates, " or "))};
}

GradeColumn named_column(const lms::Sheet& sheet, const std::string& argument,
                         const Report& report) {
  const auto equals = argument.find('=');
  const bool for_problem = equals != std::string::npos && columns_called(sheet, argument).empty();
  const auto name = for_problem ? argument.substr(equals + 1) : argument;
  const auto found = columns_called(sheet, name);
  if (found.size() != 1) {
    refuse_column(
        sheet, fmt::format("{} called {}", found.empty() ? "no column is" : "several columns are",
                           in_quotes(name)));
  }
  const std::string problem = for_problem ? argument.substr(0, equals) : "";
  if (for_problem && !report.problems.contains(problem)) {
    throw UserError{fmt::format("--gradebook-column: {} was not graded", in_quotes(problem)),
                    "put a graded problem's id before the ="};
  }
  return {found[0], problem};
}

}  // namespace

std::vector<GradeColumn> choose_columns(const lms::Sheet& sheet,
                                        const std::vector<std::string>& wanted,
                                        const Report& report) {
  std::vector<GradeColumn> chosen;
  if (wanted.empty()) chosen.push_back(default_column(sheet, report));
  for (const auto& argument : wanted) chosen.push_back(named_column(sheet, argument, report));
  const auto index_of = [](const GradeColumn& one) { return one.column.index; };
  for (const auto& [column, problem] : chosen) {
    if (std::ranges::count(chosen, column.index, index_of) > 1) {
      refuse_column(sheet, fmt::format("the column {} is chosen twice", in_quotes(column.title)));
    }
    if (problem.empty()) {
      check_whole_assignment(sheet, column, report);
      check_one_assignment(sheet, column, report);
    }
    if (column.unreadable_points.empty()) continue;
    throw UserError{{sheet.file(), sheet.heading_line()},
                    fmt::format("the maximum of {} is {}, which is not a number of points",
                                in_quotes(column.title), in_quotes(column.unreadable_points)),
                    "give the column's points with --gradebook-max"};
  }
  return chosen;
}

std::string in_quotes(std::string_view text) {
  return '"' + replace_all(printable(text), "\n", "\\n") + '"';
}

}  // namespace judge::gradebook
