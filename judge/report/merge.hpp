#pragma once

#include <filesystem>
#include <vector>

#include "model/result.hpp"

namespace judge::report {

struct ReportFile {
  std::filesystem::path file{};
  Report report{};
};

// Joins all the shards of one run, or whole reports on different submissions. A single whole report
// is returned as it is. Throws UserError for anything else. `parts` must not be empty.
Report merge(std::vector<ReportFile> parts);

}  // namespace judge::report
