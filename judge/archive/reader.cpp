#include "archive/reader.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <utility>

#include "support/text.hpp"

namespace judge::archive {
namespace {

constexpr std::size_t block_size = 64 << 10;

ArchiveEntry::Kind kind_of(archive_entry* entry) {
  using Kind = ArchiveEntry::Kind;
  if (archive_entry_hardlink(entry) != nullptr) return Kind::hard_link;
  switch (archive_entry_filetype(entry)) {
    case AE_IFREG:
      return Kind::file;
    case AE_IFDIR:
      return Kind::folder;
    case AE_IFLNK:
      return Kind::symlink;
    default:
      return Kind::special;
  }
}

std::string text_or(const char* text, const char* otherwise) {
  return text != nullptr ? text : otherwise;
}

}  // namespace

Utf8Locale::Utf8Locale() {
  static const locale_t utf8 = ::newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  previous_ = ::uselocale(utf8);
}

Utf8Locale::~Utf8Locale() { ::uselocale(previous_); }

ArchiveReader::ArchiveReader(Blob content, NameDecoder& names)
    : content_{std::move(content)},
      names_{names},
      handle_{archive_read_new(), archive_read_free},
      buffer_(block_size, '\0') {
  ::archive* const handle = handle_.get();
  // The streaming zip reader would accept a download that was cut short, and so lose students.
  archive_read_support_format_zip_seekable(handle);
  archive_read_support_format_tar(handle);
  archive_read_support_filter_gzip(handle);
  archive_read_support_filter_bzip2(handle);
  archive_read_support_filter_xz(handle);
  archive_read_support_filter_zstd(handle);
  const int status =
      content_.in_memory()
          ? archive_read_open_memory(handle, content_.memory().data(), content_.memory().size())
          : archive_read_open_filename(handle, content_.file().c_str(), block_size);
  if (status != ARCHIVE_OK) throw BadArchive{"is not a zip or tar archive, or was cut short"};
}

std::optional<ArchiveEntry> ArchiveReader::next() {
  archive_entry* entry = nullptr;
  const int status = archive_read_next_header(handle_.get(), &entry);
  if (status == ARCHIVE_EOF) return std::nullopt;
  if (status != ARCHIVE_OK && status != ARCHIVE_WARN) fail();
  const std::string stored_name = text_or(archive_entry_pathname(entry), "(unreadable name)");
  const std::string name = names_.decode(stored_name);
  const std::string symlink = text_or(archive_entry_symlink(entry), "");
  return ArchiveEntry{
      .name = parse_entry_name(name),
      .stored_name = stored_name,
      .kind = name.ends_with('\\') ? ArchiveEntry::Kind::folder : kind_of(entry),
      .target = names_.decode(text_or(archive_entry_hardlink(entry), symlink.c_str())),
      .size = static_cast<std::uint64_t>(std::max<la_int64_t>(archive_entry_size(entry), 0)),
      .executable = (archive_entry_perm(entry) & 0100) != 0,
      .encrypted = archive_entry_is_encrypted(entry) != 0};
}

std::string_view ArchiveReader::read() {
  const la_ssize_t count = archive_read_data(handle_.get(), buffer_.data(), buffer_.size());
  if (count < 0) fail();
  return {buffer_.data(), static_cast<std::size_t>(count)};
}

bool ArchiveReader::is_zip() const {
  return (archive_format(handle_.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_ZIP;
}

void ArchiveReader::fail() const {
  const std::string reason = text_or(archive_error_string(handle_.get()), "it ends too early");
  throw BadArchive{"is damaged: " + printable(trim(reason))};
}

}  // namespace judge::archive
