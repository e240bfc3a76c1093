#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::intake {

// If a tool rather than a student made the file at this path, returns what it is, such as "macOS
// metadata".
std::optional<std::string> tool_file_kind(const std::vector<std::string>& parts);

// Whether this is a file such as README.md, which projects have beside their code.
bool is_project_file(std::string_view name);

// Whether this is a folder such as .git, whose many files are listed as one entry.
bool is_large_tool_folder(std::string_view name);

}  // namespace judge::intake
