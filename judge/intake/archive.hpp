#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>

#include "model/limits.hpp"

namespace judge::intake {

// By its extension: .zip, .kpp, .tar, .tar.gz, .tgz, .tar.bz2, .tar.xz or .tar.zst, in any case.
bool is_archive_name(std::string_view file_name);
// "hw1.tar.gz" gives "hw1", as does "hw1.cpp".
std::string_view without_extension(std::string_view file_name);

struct ExtractionLimits {
  std::size_t entries = 200'000;
  Bytes total = mebibytes(16 << 10);
};

// Unpacks a zip or tar into an empty folder, with names in UTF-8 and without macOS's metadata.
// Symlinks are kept if they lead to something inside. Throws UserError if the archive is damaged,
// is over a limit, or has an entry that reaches outside; the folder may then hold a part.
void extract_archive(const std::filesystem::path& archive, const std::filesystem::path& folder,
                     const ExtractionLimits& limits = {});

// Zips what the folder holds, with execute bits. The same files always give the same bytes.
void write_zip(const std::filesystem::path& folder, const std::filesystem::path& zip);
// Likewise, as a .tar.gz.
void write_tarball(const std::filesystem::path& folder, const std::filesystem::path& tarball);

}  // namespace judge::intake
