#pragma once

#include <vector>

#include "model/submission.hpp"

namespace judge::report {

// Shortens a list of files that are not graded. Where a student has many notes and settings of
// tools with one reason, the first stands for all: its path ends in "and 20 more".
std::vector<SkippedFile> with_tool_files_folded(const std::vector<SkippedFile>& files);

}  // namespace judge::report
