#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "intake/intake.hpp"

namespace judge::intake {

// A file in a folder or archive. An archive inside either counts as a folder.
struct FoundFile {
  std::string path{};                // As shown to people.
  std::vector<std::string> parts{};  // From the folder or archive that was named; never empty.
  std::string refusal{};             // Why it cannot be graded; empty for a source file.
  Blob content{};                    // A source file whole, the start of a .txt, else nothing.

  [[nodiscard]] bool is_source() const { return refusal.empty(); }
};

// Every file in a folder or archive, in order of name. Follows no symlink below it, and writes
// nothing that an archive names. Throws UserError if `root` itself cannot be read whole.
std::vector<FoundFile> find_files(const std::filesystem::path& root, const Options& options);

}  // namespace judge::intake
