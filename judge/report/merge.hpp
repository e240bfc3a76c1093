#pragma once

#include <filesystem>
#include <vector>

#include "model/result.hpp"

namespace judge::report {

struct Part {
  std::filesystem::path file{};
  Report report{};
};

// Joins all the shards of one run, or whole reports on different submissions; one whole report
// comes back as it is. Throws UserError for anything else. There must be a part.
Report merge(std::vector<Part> parts);

}  // namespace judge::report
