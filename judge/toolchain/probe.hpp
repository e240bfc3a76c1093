#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "sandbox/runner.hpp"
#include "toolchain/access.hpp"

namespace judge::toolchain {

// A compiler or interpreter on this machine.
struct Executable {
  std::filesystem::path path{};  // The program itself, behind any version manager's shim.
  std::string version{};         // "g++ 12.2.0"
  Paths readable{};              // What it needs besides the system's shared libraries.
  Paths parts{};                 // Further files that an upgrade of it would replace.
};

// Learns about a program by running it. Throws JudgeError, saying why, if it does not work.
Executable probe(sandbox::Runner& runner, const std::filesystem::path& program);

// The variables and files from which version managers such as pyenv and rustup choose a version.
std::vector<std::string> version_manager_variables();  // As "NAME=value".
Paths version_manager_files();

}  // namespace judge::toolchain
