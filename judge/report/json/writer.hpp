#pragma once

#include "model/result.hpp"
#include "report/json/values.hpp"

namespace judge::report {

// One item of a JSON report's `submissions`.
Json result_as_json(const SubmissionResult& submission);

}  // namespace judge::report
