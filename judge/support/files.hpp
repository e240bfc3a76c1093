#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "support/descriptor.hpp"

namespace judge {

namespace fs = std::filesystem;

// All of these throw JudgeError on failure, a full disk included.
Descriptor open_for_reading(const fs::path& file);
Descriptor open_for_writing(const fs::path& file);
std::size_t read_some(int fd, std::span<char> buffer);  // 0 at the end.
void write_all(int fd, std::string_view bytes);

std::string read_file(const fs::path& file);
// Creates missing folders.
void write_file(const fs::path& file, std::string_view bytes);
// An unused name in the same folder, to write to and then rename.
fs::path temporary_sibling(const fs::path& file);
// Readers see the old content or the new, never a part. Keeps the mode and follows a symlink.
void write_file_atomically(const fs::path& file, std::string_view bytes);
// Removes a file or a folder however deep it is, and whatever its permissions. It follows no
// symlink, and leaves without an error what it cannot remove.
void remove_tree(const fs::path& path);

// Relative to the current folder if it lies below it, for messages.
std::string display_path(const fs::path& path);
// Whether `path` is `folder` or lies below it. Symlinks are not resolved.
bool is_within(const fs::path& path, const fs::path& folder);

fs::path own_executable();
std::optional<fs::path> find_on_path(std::string_view program);
// Nothing if the variable is unset or empty.
std::optional<std::string> environment_variable(const char* name);

}  // namespace judge
