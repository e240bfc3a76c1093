#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "model/problem.hpp"
#include "model/submission.hpp"

namespace judge::intake {

struct Options {
  std::vector<std::filesystem::path> paths{};
  std::vector<ProblemName> problems{};                   // All of the course.
  std::optional<std::string> problem{};                  // -p, as an id.
  std::optional<std::vector<std::string>> assignment{};  // Its problem ids.
  std::optional<std::filesystem::path> roster{};
  std::optional<std::string> student{};
  std::optional<std::string> layout{};
  std::optional<std::string> language{};
  // Whether some language has this file name's extension.
  std::function<bool(const std::string& file_name)> is_source{};
  // What a file that is not source is: "a PDF document".
  std::function<std::string(const std::string& file_name, const Blob& content)> describe{};
};

struct Collection {
  std::vector<Submission> submissions{};  // By student, then problem, then path.
  std::vector<SkippedFile> skipped{};
};

// Throws UserError for wrong usage; one student's bad file is only ever skipped.
Collection collect(const Options& options);

// The id of the problem that -p or a PROBLEM argument names, or a UserError listing the choices.
std::string resolve_problem(const std::vector<ProblemName>& problems, const std::string& name);

}  // namespace judge::intake
