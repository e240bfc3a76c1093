#pragma once

#include <string>

#include "model/result.hpp"
#include "report/common/style.hpp"

namespace judge::report {

// Whether a text shows a repair's edits, or only the lines that it changes. Students read the
// formats for platforms and pipelines, so those never have the edits.
enum class Edits { left_out, shown };

// Empty if the submission has no repair.
std::string draw_repair(const Style& style, const SubmissionResult& submission, Edits edits);
// For a class: how many programs were repaired, and why the others were not. Empty without
// --repair.
std::string draw_repair_count(const Style& style, const Report& report);

}  // namespace judge::report
