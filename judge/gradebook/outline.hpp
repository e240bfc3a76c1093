#pragma once

#include <string>

#include "intake/intake.hpp"
#include "model/course.hpp"
#include "model/result.hpp"

namespace judge::gradebook {

// Returns the report of a run in which every file earns its full points, so that a sheet and
// adjustments can be checked before anything is graded. `assignment` may be empty. Until the caller
// fills them in, the problems have no limit on their points.
Report outline_of(const intake::Collection& collection, const Course& course,
                  const std::string& assignment);

// Gives a report of graded submissions its skipped files, and the outline's deadlines.
void complete_report(Report& report, const Report& outline, std::vector<SkippedFile> skipped);

}  // namespace judge::gradebook
