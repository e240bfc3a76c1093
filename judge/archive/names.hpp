#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "support/error.hpp"

namespace judge::archive {

// Turns the file names of one archive or folder tree into UTF-8.
//
// One name is too short to detect an encoding from. So pass every name to decode(), then call
// detect(), and if it returns true, decode the names again.
class NameDecoder {
 public:
  // `declared` is the encoding of the names that are not UTF-8, or empty if it is not known.
  explicit NameDecoder(std::string declared);

  // Returns a name or a path in Unicode NFC. A name that is not valid in the encoding, or that
  // would read the same as another, is returned with its bytes escaped, as in "%C7%D0.cpp".
  std::string decode(std::string_view path);
  // Detects the encoding from all the names so far. Returns false if there was no need to.
  bool detect();
  // Returns one warning about `source` if some name may be wrong, and otherwise none.
  [[nodiscard]] std::vector<Diagnostic> warnings(const std::filesystem::path& source) const;

 private:
  std::string decode_name(const std::string& name);

  std::string encoding_;
  bool guessed_ = false;
  // The names that wait for detect(). They are sorted, so that a folder's order cannot matter.
  std::multiset<std::string> undecoded_;
  std::map<std::string, std::string> bytes_by_text_;
};

// The path of an entry in an archive.
struct EntryName {
  std::vector<std::string> parts{};  // None is empty or ".".
  bool escapes = false;              // The path is absolute, or one of its parts is "..".
  [[nodiscard]] std::string text() const;
};

// Splits at "/" and at Windows' "\". The path must be decoded first, because in Shift-JIS, Big5 and
// GBK the second byte of a character can equal "\".
EntryName parse_entry_name(std::string_view decoded_path);

}  // namespace judge::archive
