#pragma once

#include <string>

#include "report/common/render_input.hpp"

// Plain text about grades. Each function returns an empty string if it has nothing to say.
namespace judge::report {

// Every doubt, with its fix. A fix that can be pasted stays on one line.
std::string draw_doubts(const Style& style, const Grades& grades);
// What students may read about their doubts.
std::string draw_notices(const Style& style, const Grades& grades);
// Every late penalty and adjustment, with the grade that they lead to.
std::string draw_adjustments(const Style& style, const Grades& grades);

}  // namespace judge::report
