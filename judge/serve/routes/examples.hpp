#pragma once

#include "grade/prepared_problem.hpp"
#include "report/json/values.hpp"
#include "serve/classroom/settings.hpp"

namespace judge::serve {

// The members of a problem that help a student to run their program: its first few visible cases,
// and whether such cases have arguments or code.
report::Json examples_as_json(const grade::PreparedProblem& prepared, Show show);

}  // namespace judge::serve
