#pragma once

#include <filesystem>

#include "model/limits.hpp"

namespace judge::sandbox {

// Returns the size of the largest segment that a 64-bit ELF program loads, which holds its static
// arrays. Returns 0 for any other file.
Bytes static_size(const std::filesystem::path& program);

}  // namespace judge::sandbox
