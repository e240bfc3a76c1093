#pragma once

#include <filesystem>

#include "toolchain/build_input.hpp"
#include "toolchain/dependencies.hpp"

namespace judge::toolchain {

// Puts a source's `code` and data below `root`, and decides what is compiled and what is started.
BuildInput input_of_several_files(const Source& source, const Language& language, SourceFiles code,
                                  const std::filesystem::path& root);

}  // namespace judge::toolchain
