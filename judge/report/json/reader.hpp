#pragma once

#include <filesystem>
#include <string_view>

#include "model/result.hpp"

namespace judge::report {

// Throws UserError if the file is not a report, or is in a later format. The grades in the file are
// not read, because they are computed again from its results.
Report read_report(const std::filesystem::path& file);
// The same for a file's content. `file` only names it in errors.
Report parse_report(std::string_view bytes, const std::filesystem::path& file);

}  // namespace judge::report
