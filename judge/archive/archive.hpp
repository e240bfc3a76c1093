#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "model/limits.hpp"
#include "support/error.hpp"

namespace judge::archive {

// Whether the name ends in .zip, .kpp, .tar, .tar.gz, .tgz, .tar.bz2, .tar.xz or .tar.zst, in upper
// or lower case.
bool is_archive_name(std::string_view file_name);
// "hw1.tar.gz" gives "hw1", as does "hw1.cpp".
std::string_view without_extension(std::string_view file_name);

struct ExtractionLimits {
  std::size_t entries = 200'000;
  Bytes total = mebibytes(16 << 10);
};

// Unpacks a zip or tar into an empty folder, without macOS's metadata. Symlinks are kept if they
// lead to something inside. Names that are not UTF-8 are converted from `encoding`. If that is
// empty it is detected, and a warning is returned.
//
// Throws UserError if the archive is damaged, is over a limit, or has an entry that reaches
// outside. Some files may have been unpacked by then.
std::vector<Diagnostic> extract_archive(const std::filesystem::path& archive,
                                        const std::filesystem::path& folder,
                                        const ExtractionLimits& limits = {},
                                        const std::string& encoding = {});

// Zips what the folder holds, with execute bits. The same files always give the same bytes.
void write_zip(const std::filesystem::path& folder, const std::filesystem::path& zip);
// Does the same as write_zip(), but writes a .tar.gz.
void write_tarball(const std::filesystem::path& folder, const std::filesystem::path& tarball);

}  // namespace judge::archive
