#pragma once

#include <nlohmann/json.hpp>

#include "model/problem.hpp"
#include "support/error.hpp"

namespace judge::cli {

using Json = nlohmann::ordered_json;

// To standard output, valid whatever bytes its strings hold, and inert in a CI log.
void print_json(const Json& value);

Json json_of(const std::vector<Diagnostic>& diagnostics);
// Its settings and its sets, but none of its cases.
Json json_of(const Problem& problem);

}  // namespace judge::cli
