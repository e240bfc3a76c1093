#pragma once

#include "cli/run_plan.hpp"

namespace judge::cli {

// Prints what --dry-run shows: whose each file is, which problem it is for, and the doubts that do
// not depend on a score.
void print_matches(const Course& course, RunPlan plan, bool as_json);

}  // namespace judge::cli
