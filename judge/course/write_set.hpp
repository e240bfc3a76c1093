#pragma once

#include <filesystem>

#include "model/problem.hpp"

namespace judge::course {

// Writes <name>.yaml into `folder`, and its large inputs and outputs into <name>/ beside it.
void write_set(const TestSet& set, const std::filesystem::path& folder);

}  // namespace judge::course
