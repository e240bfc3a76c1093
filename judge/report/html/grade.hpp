#pragma once

#include <map>
#include <string>
#include <vector>

#include "report/common/render_input.hpp"
#include "report/json/values.hpp"

// One student's grade, as both HTML pages show it.
namespace judge::report {

// The values for assets/grade.mustache: the total, a line for each problem, and the changes.
Json grade_values(const Report& report, const Grade& grade,
                  const std::vector<SkippedFile>& skipped);

bool is_excused(const Grade& grade, const std::string& problem);
// Whether the student is excused from any problem.
bool has_excusal(const Grade& grade);
// Whether nothing was graded for a problem that the student is not excused from.
bool lacks_a_problem(const Grade& grade);
// Whether a teacher changed the grade, other than by excusing the student.
bool is_adjusted(const Grade& grade);

// The files that were not graded and have a known owner, by the owner's id.
std::map<std::string, std::vector<SkippedFile>> skipped_by_student(const Report& report);

}  // namespace judge::report
