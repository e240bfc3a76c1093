#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "intake/own_files.hpp"

namespace judge::intake {

// docs/classes.md states this limit.
constexpr std::size_t most_files = 500;

struct NeededFiles {
  FileTree files{};  // The starting files too. The search stops soon after `most_files`.
  // C and C++ sources that define what one of `files` does, and could as well have been taken.
  std::vector<std::string> alternatives{};
  std::string folder{};  // The one that the program's paths start from.
};

// Follows includes, imports and declarations from the files at `starts`. The first of them is the
// entry file. Imports are looked for in `folder`, which by default is program_folder().
NeededFiles needed_files(const FileTree& tree, const std::vector<std::string>& starts,
                         const std::optional<std::string>& folder = {});

// The folder that a program's paths start from: the entry file's, or the one above its package.
std::string program_folder(const std::string& entry_path, const OwnFile& entry);

// Returns "hw/" for "hw/src/" and "hw/include/", and any other folder as it is.
std::string project_folder(const std::string& folder);

}  // namespace judge::intake
