#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "toolchain/installation.hpp"

// The programs that a problem's `build` command finds first on its PATH.
namespace judge::toolchain {

// Whether the language is compiled to a program of the machine's own, as `build` needs.
bool makes_program(const Language& language);
// The language, with the tools that a project may start. Throws UserError unless makes_program().
Language for_projects(Language language);

// Writes a script for each of the installation's tools to `folder`. A compiler's script adds
// `flags` to every call, and `link_flags` where it links a program with AddressSanitizer.
void write_tools(const std::filesystem::path& folder, const Installation& installation,
                 const Words& flags, const Words& link_flags);

// If a build asked `folder` for a tool that this machine lacks, says what to install.
std::optional<std::string> missing_tool(const std::filesystem::path& folder,
                                        const Installation& installation);

}  // namespace judge::toolchain
