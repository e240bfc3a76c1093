#pragma once

#include <string>
#include <vector>

// The entries of a problem's `files`. One with *, ? or [ is a pattern and optional. Any other is
// the path of a file that has to be handed in.
namespace judge {

bool is_file_pattern(const std::string& entry);
std::vector<std::string> required_files(const std::vector<std::string>& entries);
// Whether an entry takes the file at this path of a submission. A * may stand for folders too, so
// "*.h" takes "src/stack.h".
bool is_listed(const std::vector<std::string>& entries, const std::string& path);

}  // namespace judge
