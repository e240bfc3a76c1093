#pragma once

#include <optional>
#include <string>
#include <vector>

#include "intake/problem_names.hpp"
#include "intake/walk.hpp"

namespace judge::intake {

struct FolderOwner {
  std::string id{};
  std::size_t part = 0;  // The index of the path's part that holds the id.
  bool whole = true;     // That part is only the id, and does not also name a problem.
};

// The folder or archive that holds the files.
struct ClassFolder {
  std::string name{};
  bool archive = false;
};

// Returns "07" for "07_coins", and "" for a name of another shape.
std::string number_before_problem(const std::string& name, const ProblemNames& problems);

// Returns each file's owner in layouts such as <student>/<problem>.ext and <problem>/<student>.ext,
// or nothing where a path names nobody. The paths are read together, since one is often ambiguous.
std::vector<std::optional<FolderOwner>> find_folder_owners(
    const std::vector<const FoundFile*>& files, const ClassFolder& root,
    const ProblemNames& problems);

}  // namespace judge::intake
