#pragma once

#include "report/json/values.hpp"
#include "serve/classroom/classroom.hpp"

namespace judge::serve {

// The members of a problem that help a student to run their program: its examples, and whether its
// cases have arguments or code.
report::Json examples_as_json(const ServedProblem& served);

}  // namespace judge::serve
