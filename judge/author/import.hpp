#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "grade/workspace.hpp"
#include "model/problem.hpp"

namespace judge::author {

struct Imported {
  Problem problem{};
  std::vector<std::string> notes{};        // Choices that were made.
  std::vector<std::string> left_behind{};  // What could not be carried over, and why.
};

// The course in `folder`, or an empty one if there is none yet.
Course course_to_import_into(const std::filesystem::path& folder);

// Adds a Kattis package or a folder of tests, which may be in an archive, to the workspace's
// course. An empty `id` is taken from the path. Throws UserError, leaving the course as it was, if
// the id is taken or the problem could not be judged as it was meant to be.
Imported import_problem(grade::Workspace& workspace, const std::filesystem::path& path,
                        const std::string& id);

}  // namespace judge::author
