#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace judge::author {

// Writes a .tar.gz of the judge that assets/pack/launcher.sh can start on another machine: that of
// a portable tarball, or else the running one with the libraries that it has loaded. Never the
// bundled course, which holds references. Returns the processor that it is for, as `uname -m` says.
std::string pack_program(const std::optional<std::filesystem::path>& portable,
                         const std::filesystem::path& tarball);

}  // namespace judge::author
