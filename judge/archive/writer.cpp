#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "archive/archive.hpp"
#include "archive/reader.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace judge::archive {
namespace {

void check_written(::archive* handle, la_ssize_t status) {
  if (status >= 0) return;
  const char* const reason = archive_error_string(handle);
  throw JudgeError{
      fmt::format("cannot write an archive: {}", reason != nullptr ? reason : "no room")};
}

void add_file(::archive* handle, const fs::path& file, const std::string& name) {
  constexpr time_t fixed_date = 946'728'000;  // Zip cannot store a date before 1980.
  const Blob content = Blob::from_file(file);
  const bool executable =
      (fs::status(file).permissions() & fs::perms::owner_exec) != fs::perms::none;
  const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry{archive_entry_new(),
                                                                       archive_entry_free};
  archive_entry_set_pathname(entry.get(), name.c_str());
  archive_entry_set_filetype(entry.get(), AE_IFREG);
  archive_entry_set_perm(entry.get(), executable ? 0755 : 0644);
  archive_entry_set_size(entry.get(), static_cast<la_int64_t>(content.size()));
  archive_entry_set_mtime(entry.get(), fixed_date, 0);
  check_written(handle, archive_write_header(handle, entry.get()));
  BlobReader reader{content};
  for (auto piece = reader.next(); !piece.empty(); piece = reader.next()) {
    check_written(handle, archive_write_data(handle, piece.data(), piece.size()));
  }
}

void write_archive(const fs::path& folder, const fs::path& target, void (*set_format)(::archive*)) {
  std::vector<fs::path> files;
  for (const auto& entry : fs::recursive_directory_iterator{folder}) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  std::ranges::sort(files);

  const Utf8Locale locale;
  const Descriptor output = open_for_writing(target);
  const std::unique_ptr<::archive, int (*)(::archive*)> handle{archive_write_new(),
                                                               archive_write_free};
  set_format(handle.get());
  check_written(handle.get(), archive_write_open_fd(handle.get(), output.get()));
  for (const fs::path& file : files) {
    add_file(handle.get(), file, file.lexically_relative(folder).string());
  }
  check_written(handle.get(), archive_write_close(handle.get()));
}

}  // namespace

void write_zip(const fs::path& folder, const fs::path& zip) {
  write_archive(folder, zip, [](::archive* handle) {
    check_written(handle, archive_write_set_format_zip(handle));
  });
}

void write_tarball(const fs::path& folder, const fs::path& tarball) {
  write_archive(folder, tarball, [](::archive* handle) {
    check_written(handle, archive_write_set_format_pax_restricted(handle));
    check_written(handle, archive_write_add_filter_gzip(handle));
    check_written(handle, archive_write_set_filter_option(handle, "gzip", "timestamp", nullptr));
  });
}

}  // namespace judge::archive
