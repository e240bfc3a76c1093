#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace judge::author {

// Writes a .tar.gz of the judge that assets/pack/launcher.sh can start on another machine. It comes
// from the portable tarball, or else it is the running judge with the libraries that it has loaded.
// The bundled course is left out, because it holds references. Returns the judge's processor as
// `uname -m` names it.
std::string pack_program(const std::optional<std::filesystem::path>& portable,
                         const std::filesystem::path& tarball);

}  // namespace judge::author
