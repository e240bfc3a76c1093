#pragma once

#include <optional>
#include <string>
#include <vector>

#include "intake/problem_names.hpp"
#include "intake/walk.hpp"

namespace judge::intake {

// parts[index], without the extension if it is a file or an archive.
std::string stem_at(const std::vector<std::string>& parts, std::size_t index);
// All of those, from the file up.
std::vector<std::string> stems_upward(const std::vector<std::string>& parts);

struct PlainOwner {
  std::string id{};
  std::size_t part = 0;  // Which of the path's parts holds it.
  bool whole = true;     // That part is the student's name and says nothing of a problem.
};

struct PlainRoot {
  std::string name{};
  bool archive = false;
};

// Each file's owner in <student>/<problem>.ext, <problem>/<student>.ext and their like; nothing
// where a path names nobody. The files are read together, since one path is often ambiguous.
std::vector<std::optional<PlainOwner>> find_plain_owners(const std::vector<const FoundFile*>& files,
                                                         const PlainRoot& root,
                                                         const ProblemNames& problems);

// Words that stand beside a problem's name without being anybody's: "boj", "hw3", "v2", "final".
bool is_filler(const std::string& word);

}  // namespace judge::intake
