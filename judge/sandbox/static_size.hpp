#pragma once

#include <filesystem>

#include "model/limits.hpp"

namespace judge::sandbox {

// The memory that a 64-bit ELF program asks for before it starts; 0 for any other file.
Bytes static_size(const std::filesystem::path& program);

}  // namespace judge::sandbox
