#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "course/mistakes.hpp"
#include "support/descriptor.hpp"

namespace judge::course {

// These follow symlinks and never throw.
bool is_file(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);

// Returns a folder's entries, sorted, without the backups and hidden files that editors and file
// managers leave. A missing folder has none. Throws UserError if the folder cannot be read.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

// The path in normal form, so that a folder too has its name as filename().
std::filesystem::path without_final_slash(const std::filesystem::path& path);

bool has_yaml_extension(const std::filesystem::path& file);

// Finds <stem>.yaml or <stem>.yml, in upper or lower case. It is a mistake to have both, or to have
// only a near name such as problem.yaml.txt.
std::optional<std::filesystem::path> find_yaml(const std::filesystem::path& folder,
                                               std::string_view stem, Mistakes& mistakes);

// Locks a problem's folder for as long as it lives. Readers share the lock, and a writer does not.
class FolderLock {
 public:
  enum class Purpose { read, write };
  FolderLock(const std::filesystem::path& folder, Purpose purpose);

 private:
  Descriptor folder_;
};

}  // namespace judge::course
