#pragma once

#include <filesystem>

#include "toolchain/toolchain.hpp"

namespace judge::toolchain {

// A program of the course that is a folder, without the files whose names start with a dot. Throws
// UserError unless its sources are in one language.
Source source_of_folder(const std::filesystem::path& folder, const Toolchain& toolchain);

}  // namespace judge::toolchain
