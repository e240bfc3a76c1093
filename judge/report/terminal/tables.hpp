#pragma once

#include "report/common/render_input.hpp"
#include "report/terminal/paint.hpp"

// The tables that the text and Markdown formats share.
namespace judge::report {

// Has a row for each set, or no rows if the submission never ran.
Table set_table(const Style& style, const SubmissionResult& submission);
// Has a row for each student and a column for each problem if that fits the style's width, and
// otherwise a row for each submission.
Table class_table(const Style& style, const Report& report, const Grades& grades);

}  // namespace judge::report
