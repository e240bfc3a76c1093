#pragma once

#include <filesystem>
#include <span>
#include <string>

#include "model/limits.hpp"
#include "toolchain/installation.hpp"

// The frameworks for unit tests, and where they are on this machine.
namespace judge::toolchain {

struct Framework {
  std::string id{};
  std::string name{};
  syntax::Family family{};  // Of its test files.
  Words packages{};         // Debian's.
  // The most that its start may take, which a run gets on top of the problem's limits.
  Duration start_time{};
  Bytes start_memory{};
};

std::span<const Framework> frameworks();
// The one that runs this file, going by its extension. Null if there is none.
const Framework* framework_of(const std::filesystem::path& test_file);

struct InstalledFramework {
  std::filesystem::path folder{};  // Of its headers, modules or jars.
  Paths files{};                   // These change when it does.
  Digest digest{};  // Covers it and the compiler or interpreter that it was found for.
};

// Finds the framework for a language of C++, Java or Python. The system's folders are looked for
// below `root`. Throws a JudgeError that names the packages to install.
InstalledFramework find_framework(const Installation& installation,
                                  const std::filesystem::path& root = "/");

// The installation with the commands, the readable files and the digest that a build with unit
// tests needs.
Installation with_framework(Installation installation, const InstalledFramework& framework);

}  // namespace judge::toolchain
