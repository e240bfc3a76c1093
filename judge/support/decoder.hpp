#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "support/blob.hpp"

// The parts that decode_text() is made of, and a form of it for data too large to hold in memory.
namespace judge {

// Returns how many bytes at the start are whole, valid UTF-8 characters.
std::size_t valid_utf8_length(std::string_view bytes);
bool holds_utf8(const Blob& data);

// Returns the encoding that a byte order mark at the start names, or "" if there is no mark.
std::string marked_encoding(std::string_view bytes);

// Returns the marked encoding, else "UTF-8" if the data is valid as that, else `declared`.
std::string choose_encoding(const Blob& data, const std::string& declared);

// Returns the name to give to iconv for an encoding that a user or uchardet named.
std::string iconv_name(const std::string& name);

using Converter = std::unique_ptr<void, int (*)(void*)>;
// Returns null if iconv does not know one of the names.
Converter open_converter(const std::string& from, const std::string& to);

// Converts bytes to UTF-8, piece by piece. It drops a leading byte order mark, and turns bytes that
// are not valid in the encoding into U+FFFD.
class Decoder {
 public:
  // Throws JudgeError if iconv does not know the encoding.
  explicit Decoder(const std::string& encoding);

  // A piece may end inside a character, which is then returned by a later call.
  std::string decode(std::string_view piece);
  // Returns the rest of the text, after the last piece.
  std::string finish();

  // The first line that had invalid bytes, counted from 1, or 0 if there were none.
  [[nodiscard]] std::size_t invalid_line() const { return invalid_line_; }

 private:
  int convert(char** in, std::size_t* in_left);
  void append(std::string_view utf8);
  void append_replacement();

  Converter converter_;
  std::size_t unit_;     // The size of a code unit: 2 in UTF-16, 4 in UTF-32, and otherwise 1.
  std::string pending_;  // Input that is not converted yet.
  std::string text_;     // Output that is not returned yet.
  bool at_start_ = true;
  std::size_t line_ = 1;
  std::size_t invalid_line_ = 0;
};

struct DecodedBlob {
  Blob text{};
  std::string encoding{};
  std::size_t invalid_line = 0;  // If this is not 0, decoding stopped there and `text` is empty.
};

// Streams the data into UTF-8, or returns it unchanged if it is UTF-8 already. It never guesses, so
// `declared` may be empty only if the data has a byte order mark.
DecodedBlob decode_blob(const Blob& data, const std::string& declared);

}  // namespace judge
