#pragma once

#include <string>

#include "intake/file_group.hpp"

namespace judge::intake {

// A pattern such as "*.cpp" also fits a student's work for other problems. Returns `files`, which
// are named from the folder `root`, with only as much of that work as the rest needs.
FileTree without_other_work(FileTree files, const std::string& root, const GroupSearch& search);

}  // namespace judge::intake
