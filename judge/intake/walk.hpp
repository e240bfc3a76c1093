#pragma once

#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include "archive/names.hpp"
#include "intake/intake.hpp"
#include "support/blob.hpp"

namespace judge::intake {

// A file in a folder or archive. An archive inside either counts as a folder.
struct FoundFile {
  std::string path{};                // As shown to people.
  std::vector<std::string> parts{};  // The path below the root. It is never empty.
  std::string skip_reason{};         // Why it is not graded, or empty if it may be.
  SkipKind kind = SkipKind::source;
  // All of it if `is_whole` or if it is an LMS's own file, or the start of another .txt file.
  Blob content{};
  bool is_whole = false;  // It was read because it may be a part of a submission.

  [[nodiscard]] bool is_source() const { return skip_reason.empty(); }
  void skip(SkipKind as, std::string reason) {
    kind = as;
    skip_reason = std::move(reason);
  }
};

// Returns "sum.c" for "sum.c.txt", which is how some editors save it, and any other name as it is.
std::string source_name(const std::string& file_name, const Options& options);

// Returns every file in a folder or archive, sorted by path. It follows no symlink below `root`,
// and never writes to a path that an archive names. Throws UserError if `root` itself is damaged.
//
// The names in students' own archives count as the root's when their encoding is detected, since
// one student has too few.
std::vector<FoundFile> find_files(const std::filesystem::path& root, const Options& options,
                                  archive::NameDecoder& names);

}  // namespace judge::intake
