#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "toolchain/language.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::toolchain {

// The files that a program of the course includes or imports, directly or not, by their paths
// from its folder. They are found by reading, so there may be a few that it does not need.
std::map<std::filesystem::path, std::string> companions_of(const Source& source,
                                                           const std::string& text,
                                                           const Language& language,
                                                           const std::filesystem::path& course);

}  // namespace judge::toolchain
