#pragma once

#include <string>

#include "gradebook/grades.hpp"
#include "model/result.hpp"
#include "report/common/style.hpp"

namespace judge::report {

using gradebook::Grade;
using gradebook::Grades;

// The values that Classroom 50 gives an autograder and expects back in its result.
struct Classroom50Run {
  std::string classroom{};
  std::string assignment{};
  std::string assignment_type{};
  std::string owner{};
  std::string submission{};
  std::string commit{};
  std::string release{};
  std::string review{};
};

// What every format is written from. A format reads its totals in `grades` and adds up none itself.
struct RenderInput {
  const Report& report;
  const Grades& grades;  // Computed from `report`.
  Style style{};
  Classroom50Run classroom50{};
  std::string shown_case{};  // The label of a case that the terminal shows already.
};

}  // namespace judge::report
