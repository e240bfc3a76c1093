#pragma once

#include <clocale>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "archive/names.hpp"
#include "support/blob.hpp"

struct archive;

namespace judge::archive {

// A fault in the archive rather than in the machine. The message completes a sentence that starts
// with "this file", as in "is damaged: ...".
class BadArchive : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Gives the thread a UTF-8 locale while it lives. libarchive converts names to the thread's locale,
// and drops those that it cannot convert.
class Utf8Locale {
 public:
  Utf8Locale();
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale();

 private:
  locale_t previous_;
};

struct ArchiveEntry {
  enum class Kind { file, folder, symlink, hard_link, special };

  EntryName name{};
  std::string stored_name{};  // The name's bytes, before they were decoded.
  Kind kind = Kind::file;
  std::string target{};    // The decoded path that a link points to.
  std::uint64_t size = 0;  // What the header says. The data may be longer.
  bool executable = false;
  bool encrypted = false;
};

// Reads a zip or tar from start to end. Every method may throw BadArchive.
class ArchiveReader {
 public:
  ArchiveReader(Blob content, NameDecoder& names);

  std::optional<ArchiveEntry> next();
  // Returns the next piece of the current entry, or nothing at its end. The piece is valid until
  // the next call.
  std::string_view read();
  // A zip's entries can be skipped for free, even damaged ones. A tar has to be unpacked to skip an
  // entry, and cannot be read past a damaged one.
  [[nodiscard]] bool is_zip() const;

 private:
  [[noreturn]] void fail() const;

  Utf8Locale locale_;
  Blob content_;
  NameDecoder& names_;
  std::unique_ptr<::archive, int (*)(::archive*)> handle_;
  std::string buffer_;
};

}  // namespace judge::archive
