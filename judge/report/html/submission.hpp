#pragma once

#include "report/common/render_input.hpp"
#include "report/html/panes.hpp"
#include "report/json/values.hpp"

namespace judge::report {

// The values for assets/submission.mustache that are the same on both pages. The submission is a
// part of `grade`.
Json submission_values(const SubmissionResult& submission, const Grade& grade,
                       Downloads& downloads);

// Whether a case failed and the report says how, which it does not for a hidden one.
bool is_shown_failure(const CaseResult& result);

}  // namespace judge::report
