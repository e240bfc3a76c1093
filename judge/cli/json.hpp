#pragma once

#include <vector>

#include "model/problem.hpp"
#include "report/json/values.hpp"
#include "support/error.hpp"

namespace judge::cli {

using report::Json;

// Prints to standard output. The JSON is valid and safe in a CI log, whatever its strings hold.
void print_json(const Json& value);

Json json_of(const std::vector<Diagnostic>& diagnostics);
// Its settings and its sets, but none of its cases.
Json json_of(const Problem& problem);

}  // namespace judge::cli
