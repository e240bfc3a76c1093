#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"
#include "report/sheet.hpp"

namespace judge::report {

// A column of a sheet, and what goes into it.
struct GradeColumn {
  Sheet::Column column{};
  std::string problem{};  // Empty for the total.
};

// Each of `wanted` is COLUMN or PROBLEM=COLUMN. With none, the total goes to the sheet's only
// assignment, or to the one called `assignment`. Throws UserError rather than guess.
std::vector<GradeColumn> choose_columns(const Sheet& sheet, const std::vector<std::string>& wanted,
                                        const std::string& assignment);

struct Filled {
  std::string summary{};               // "298 scores in "Homework 1""
  std::vector<std::string> remarks{};  // Scaling, and everyone left out.
};

// Throws UserError if nobody in the report is on the sheet.
Filled fill_gradebook(Sheet& sheet, const std::vector<GradeColumn>& columns, const Report& report);

}  // namespace judge::report
