#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "support/descriptor.hpp"

namespace judge::course {

class Mistakes;

// These follow symlinks and never throw.
bool is_file(const std::filesystem::path& path);
bool is_folder(const std::filesystem::path& path);

// Sorted, and without what editors and file managers leave behind. Empty if there is no such
// folder; throws UserError if there is one that cannot be read.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

bool has_yaml_extension(const std::filesystem::path& file);

// <stem>.yaml or <stem>.yml, in any case. Having both, or a misnamed one, is a mistake.
std::optional<std::filesystem::path> find_yaml(const std::filesystem::path& folder,
                                               std::string_view stem, Mistakes& mistakes);

// Keeps a writer of a problem's folder apart from its readers and other writers.
class FolderLock {
 public:
  enum class Purpose { read, write };
  FolderLock(const std::filesystem::path& folder, Purpose purpose);

 private:
  Descriptor folder_;
};

}  // namespace judge::course
