#include "intake/archive_reader.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <utility>

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

constexpr std::size_t block_size = 64 << 10;

std::string legacy_encoding_of(std::string_view name) {
  std::string detected = detect_encoding(name);
  if (detected == "CP949" || detected == "CP932" || detected == "GB18030" || detected == "BIG5") {
    return detected;
  }
  // A name is too short for more. Accents stand alone, where Hangul's bytes come in runs.
  const auto upper = [](char c) { return static_cast<unsigned char>(c) > 0xA5; };
  const auto pair = [&](char a, char b) { return upper(a) && upper(b); };
  if (std::ranges::adjacent_find(name, pair) != name.end() && convert_encoding(name, "CP949")) {
    return "CP949";
  }
  // Zip's own code page, CP437, has its accented letters below that range.
  return std::ranges::any_of(name, upper) ? detected : "CP437";
}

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

std::string decode_name(std::string_view bytes) {
  if (is_utf8(bytes)) return compose(bytes);
  auto text = convert_encoding(bytes, legacy_encoding_of(bytes));
  if (!text) text = convert_encoding(bytes, "CP437");
  return text ? compose(*text) : printable(bytes);
}

std::string EntryName::text() const { return join(parts, "/"); }

EntryName parse_entry_name(std::string_view bytes) {
  // Windows may separate with "\", which is also the second byte of some characters, so each name
  // is decoded before it is split at those.
  std::string path;
  for (std::size_t start = 0; start <= bytes.size();) {
    const std::size_t end = std::min(bytes.find('/', start), bytes.size());
    path += replace_all(decode_name(bytes.substr(start, end - start)), "\\", "/") + '/';
    start = end + 1;
  }
  EntryName name;
  name.escapes = (!bytes.empty() && path.starts_with('/')) ||
                 (is_letter(path.front()) && path.compare(1, 2, ":/") == 0);
  for (std::size_t start = 0; start < path.size();) {
    const std::size_t end = path.find('/', start);
    std::string part = path.substr(start, end - start);
    if (part == "..") name.escapes = true;
    if (!part.empty() && part != ".") name.parts.push_back(std::move(part));
    start = end + 1;
  }
  return name;
}

ArchiveReader::ArchiveReader(Blob content)
    : content_{std::move(content)},
      handle_{archive_read_new(), archive_read_free},
      buffer_(block_size, '\0') {
  archive* const handle = handle_.get();
  // Not the streaming reader: it takes a download that was cut short for a smaller class.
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
  const std::string name = text_or(archive_entry_pathname(entry), "(unreadable name)");
  return ArchiveEntry{
      .name = parse_entry_name(name),
      .kind = name.ends_with('\\') ? ArchiveEntry::Kind::folder : kind_of(entry),
      .target =
          text_or(archive_entry_hardlink(entry), text_or(archive_entry_symlink(entry), "").c_str()),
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

}  // namespace judge::intake
