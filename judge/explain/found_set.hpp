#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "grade/workspace.hpp"
#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge::explain {

struct Saved {
  std::filesystem::path file{};
  std::vector<std::string> names{};  // Of the new cases.
};

// Appends the counterexamples for this problem to its set "found", but for those that some set
// has already. The names say what each catches, and nothing of whose program it was.
Saved save_counterexamples(grade::Workspace& workspace, const Problem& problem,
                           const std::vector<SubmissionResult>& results);

}  // namespace judge::explain
