#pragma once

#include <dirent.h>

#include <memory>
#include <string>
#include <vector>

namespace judge::sandbox::runner {

struct CloseFolder {
  void operator()(DIR* folder) const { ::closedir(folder); }
};
using OpenFolder = std::unique_ptr<DIR, CloseFolder>;

// Both return nothing if the process has ended.
std::string read_proc_file(const std::string& path);
// The names in a folder of /proc that are numbers.
std::vector<int> ids_in(const std::string& path);

}  // namespace judge::sandbox::runner
