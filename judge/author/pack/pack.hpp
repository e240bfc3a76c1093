#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grade/workspace.hpp"
#include "model/problem.hpp"

namespace judge::author {

enum class Platform { students, gradescope, classroom50 };

struct PackRequest {
  Platform platform = Platform::students;
  std::vector<Problem> problems{};
  std::filesystem::path output{};  // A zip if it ends in .zip, else a folder.
  // A portable tarball to take the judge from. Without it, the running judge is packed.
  std::optional<std::filesystem::path> judge{};
  std::optional<Duration> platform_time{};  // For one submission, if it is not the default.
};

struct PackedProblem {
  std::string id{};
  std::string cases{};  // Such as "7 cases", or empty if the problem was left out.
  std::vector<std::string> sets_left_out{};
  bool was_tried = false;   // A right program was graded in the bundle.
  Duration endless_loop{};  // The CPU time that a program which never ends may cost.
};

struct Packed {
  std::vector<PackedProblem> problems{};
  // What the checkers and interactors include or import, as paths from the course.
  std::set<std::filesystem::path> checkers_files{};
  std::vector<std::filesystem::path> not_packed{};  // What is `readable` outside the course.
  Bytes size{};
  std::vector<Diagnostic> warnings{};
};

// Bundles problems with their inputs and answers written in, and a judge to grade them. Replaces
// an earlier bundle and nothing else. Throws, having written nothing, if the bundle would give
// students a secret file or does not accept a problem's reference.
Packed pack(grade::Workspace& workspace, const PackRequest& request);

}  // namespace judge::author
