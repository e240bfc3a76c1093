#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "lms/table.hpp"
#include "model/adjustment.hpp"
#include "model/problem.hpp"
#include "model/submission.hpp"
#include "support/blob.hpp"
#include "support/error.hpp"

namespace judge::intake {

struct Options {
  std::vector<std::filesystem::path> paths{};
  std::vector<ProblemName> problems{};                   // Every problem of the course.
  std::optional<std::string> problem{};                  // The id of the problem that -p names.
  std::optional<std::vector<std::string>> assignment{};  // The ids of its problems.
  std::string assignment_name{};
  std::optional<std::filesystem::path> roster{};
  lms::TableOptions roster_options{};
  // Those that name a file have it graded. Their problems are given by id.
  std::vector<Adjustment> adjustments{};
  std::optional<std::string> student{};
  std::optional<std::string> layout{};
  // If not, no name in a folder is taken for one that an LMS gave.
  bool may_be_download = true;
  std::optional<std::string> language{};
  std::string encoding{};  // As the course or --encoding declares it, or empty.
  // Whether some language has this file name's extension.
  std::function<bool(const std::string& file_name)> is_source{};
  // Describes a file that is not source code, as in "a PDF document".
  std::function<std::string(const std::string& file_name, const Blob& content)> describe{};
  // Returns nothing for a problem with a mistake. It is called only where a problem's tests have to
  // say which of a student's files belong together.
  std::function<std::optional<Problem>(const std::string& id)> load_problem{};
};

struct Collection {
  // Sorted by student, problem and path. Rival files are all here, since scores may decide.
  std::vector<Submission> submissions{};
  std::vector<SkippedFile> skipped{};
  std::vector<Diagnostic> warnings{};
  std::vector<ProblemName> problems{};  // As in the options.
};

// Finds the submissions under the paths, and says whose each is and which problem it is for. Throws
// UserError for wrong usage, but never for one student's bad file, which is skipped.
Collection collect(const Options& options);

// Returns the problems whose id or alias is `name`, or if there are none, those with that title.
std::vector<ProblemName> problems_called(const std::vector<ProblemName>& problems,
                                         const std::string& name);
// Returns the id of the problem that -p or a PROBLEM argument names. If there is not exactly one,
// throws a UserError that lists the choices.
std::string resolve_problem(const std::vector<ProblemName>& problems, const std::string& name);

}  // namespace judge::intake
