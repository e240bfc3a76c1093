#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::intake {

// What a file is, if a tool rather than a student made it: "macOS metadata".
std::optional<std::string> clutter_kind(const std::vector<std::string>& parts);

// A tool's folder with so many files that it is listed as one, such as .git.
bool is_bulk_folder(std::string_view name);

}  // namespace judge::intake
