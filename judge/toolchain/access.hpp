#pragma once

#include <filesystem>
#include <vector>

// Which of the machine's files compilers and programs may read.
namespace judge::toolchain {

using Paths = std::vector<std::filesystem::path>;

void append(Paths& paths, const Paths& more);

// Even a statically linked program may load these.
Paths locales();
Paths shared_libraries();
// What compilers start: a shell, the assembler, the linker.
Paths system_programs();

// Whether a folder holds all sorts of things, as /usr, /usr/lib and a home do.
bool is_common_ground(const std::filesystem::path& folder);

// An executable, and the folders that were installed with it as far as their names tell.
Paths files_installed_with(const std::filesystem::path& executable);

// `paths`, resolved, without those that are missing or lie within another. A folder that holds one
// of `secrets` gives way to its other entries.
Paths narrowed(const Paths& paths, const Paths& secrets);

}  // namespace judge::toolchain
