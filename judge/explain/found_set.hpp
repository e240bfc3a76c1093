#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "grade/exam.hpp"
#include "grade/workspace.hpp"
#include "model/problem.hpp"
#include "model/result.hpp"

namespace judge::explain {

struct Saved {
  std::filesystem::path file{};
  std::vector<std::string> names{};     // Of the new cases.
  std::vector<std::string> refusals{};  // Why, for each input that the set could not take.
};

// Why this set, which need not exist yet, cannot take an input that another set could: sets may
// give different arguments to the validators and the checker.
std::optional<std::string> reason_not_to_save(grade::Exam& exam, const std::string& set,
                                              const Blob& input);

// Appends the counterexamples for this problem to its set "found", but for those that some set
// has already. The names say what each catches, and nothing of whose program it was.
Saved save_counterexamples(grade::Workspace& workspace, const Problem& problem,
                           const std::vector<SubmissionResult>& results);

}  // namespace judge::explain
