#pragma once

#include <string>
#include <vector>

#include "gradebook/columns.hpp"
#include "gradebook/grades.hpp"
#include "lms/sheet.hpp"

namespace judge::gradebook {

struct FillResult {
  std::string summary{};               // For example: 298 scores in "Homework 1"
  std::vector<std::string> changes{};  // A line for each cell that held another value before.
  std::vector<std::string> remarks{};  // They name any scaling, and everyone who was left out.
};

// Writes the grades into the sheet. Where a cell holds something that a grade may not replace, it
// adds a doubt to that grade instead. Its fix is limited to `assignment`, unless that is empty.
FillResult fill_sheet(lms::Sheet& sheet, const std::vector<GradeColumn>& columns, Grades& grades,
                      const std::string& assignment);

}  // namespace judge::gradebook
