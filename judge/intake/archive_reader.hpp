#pragma once

#include <clocale>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "support/blob.hpp"

struct archive;

namespace judge::intake {

// The archive is at fault, not the machine. Reads on from its name: "is damaged: ...".
class BadArchive : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// libarchive converts names to the thread's locale, and drops those that it cannot.
class Utf8Locale {
 public:
  Utf8Locale();
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale();

 private:
  locale_t previous_;
};

// One file or folder name in whatever encoding it was stored, as UTF-8 in NFC.
std::string decode_name(std::string_view bytes);

struct EntryName {
  std::vector<std::string> parts{};  // Decoded; none is empty or ".".
  bool escapes = false;              // It is absolute, or has a "..".
  [[nodiscard]] std::string text() const;
};

EntryName parse_entry_name(std::string_view bytes);

struct ArchiveEntry {
  enum class Kind { file, folder, symlink, hard_link, special };

  EntryName name{};
  Kind kind = Kind::file;
  std::string target{};    // Of a link, as stored.
  std::uint64_t size = 0;  // As declared, which may be a lie.
  bool executable = false;
  bool encrypted = false;
};

// Reads a zip or tar from start to end. Everything here may throw BadArchive.
class ArchiveReader {
 public:
  explicit ArchiveReader(Blob content);

  std::optional<ArchiveEntry> next();
  // More of the current entry, valid until the next call; empty at its end.
  std::string_view read();
  // A tar has to be unpacked even to pass over an entry, and cannot go on after a bad one.
  [[nodiscard]] bool is_zip() const;

 private:
  [[noreturn]] void fail() const;

  Utf8Locale locale_;
  Blob content_;
  std::unique_ptr<archive, int (*)(archive*)> handle_;
  std::string buffer_;
};

}  // namespace judge::intake
