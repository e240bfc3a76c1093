#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "toolchain/build_input.hpp"

// What goes into a problem's `build` command, and what is kept of it.
namespace judge::toolchain {

// The subfolder of a program's folder that has the shared libraries which its project made.
inline constexpr const char* libraries_folder = "judge.libraries";

// A source with a driver is compiled by its language's own command, whatever `build` says.
inline bool is_project(const Source& source) { return source.build && !source.has_driver(); }

// Whether a handed-in file would keep the command from building the sources as the course wants.
bool spoils_project(const std::string& name, const Source& source);

// Copies the program that was built in `built`, and its data and libraries, to the empty folder
// `target`. If there is no such program, returns the message of a compile error.
std::optional<std::string> collect_program(const std::filesystem::path& built,
                                           const BuildInput& input,
                                           const std::filesystem::path& target);

// Whether a compiled program has AddressSanitizer in it.
bool has_asan(const std::filesystem::path& program);

}  // namespace judge::toolchain
