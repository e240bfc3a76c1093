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
// The folders of the programs that compilers start, such as a shell, the assembler and the linker.
Paths system_programs();

// Whether unrelated software shares a folder, as with /usr, /usr/lib and a home. A course could be
// in such a folder, so it is never made readable as a whole.
bool is_shared_folder(const std::filesystem::path& folder);

// An executable and the folders that, going by their names, were installed with it.
Paths files_installed_with(const std::filesystem::path& executable);

// Resolves `paths`, and drops those that are missing or lie within another. A folder that holds one
// of `secrets` is replaced by its other entries.
Paths without_secrets(const Paths& paths, const Paths& secrets);

}  // namespace judge::toolchain
