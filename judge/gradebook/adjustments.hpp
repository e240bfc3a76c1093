#pragma once

#include <string>
#include <vector>

#include "model/course.hpp"
#include "model/problem.hpp"
#include "model/result.hpp"
#include "support/error.hpp"

// Checks the entries of an adjustments file against a course and a run. Each function throws one
// UserError with every mistake that it found.
namespace judge::gradebook {

// Checks that the course has the problems and assignments that the entries name, and replaces each
// alias with the problem's id.
void resolve_work(std::vector<Adjustment>& entries, const Course& course,
                  const std::vector<ProblemName>& problems);

struct RunScope {
  // Set by --student. Entries about anybody else are then outside the run.
  bool one_student = false;
  // There is no course to check names against, so a name that the report lacks gets a warning.
  bool without_course = false;
  bool on_server = false;  // Only what was submitted there can be named.
};

// Returns the entries that apply to the report, with the report's own ids and paths in them.
std::vector<Adjustment> select_adjustments(std::vector<Adjustment> entries, const Report& report,
                                           const RunScope& scope,
                                           std::vector<Diagnostic>& warnings);

}  // namespace judge::gradebook
