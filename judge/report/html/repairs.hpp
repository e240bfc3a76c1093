#pragma once

#include "model/result.hpp"
#include "report/json/values.hpp"

namespace judge::report {

// The values of repair.mustache, or false if the submission has no repair.
Json repair_values(const SubmissionResult& submission);

// The values of same_edits.mustache: the students who need the same change, most common first.
Json same_edits_values(const Report& report);

}  // namespace judge::report
