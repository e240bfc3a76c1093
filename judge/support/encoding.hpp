#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "support/error.hpp"

namespace judge {

bool is_utf8(std::string_view bytes);

// Nothing if the bytes are not valid in `from`. Names are iconv's, such as "CP949".
std::optional<std::string> convert_encoding(std::string_view bytes, const std::string& from,
                                            const std::string& to = "UTF-8");

struct DecodedText {
  std::string text{};      // UTF-8 without a byte order mark. Line ends are kept.
  std::string encoding{};  // iconv's name for what the bytes were read as.
  // Whether the text may be wrong: the encoding was detected, or some bytes are not valid in it.
  bool guessed = false;
};

// The one place where bytes become text. A byte order mark or valid UTF-8 speaks for itself. Other
// bytes are read in `declared`, or if that is empty, in the encoding that uchardet detects. A byte
// that is not valid in the encoding becomes U+FFFD.
DecodedText decode_text(std::string_view bytes, const std::string& declared);

bool is_known_encoding(const std::string& name);

// For a guessed encoding that decided some text that matters. `affected` is that text, such as
// "its string literals".
Diagnostic encoding_warning(const std::filesystem::path& file, const std::string& encoding,
                            std::string_view affected);

// CRLF and a lone CR become LF.
std::string to_lf(std::string_view text);

// Unicode NFC, so that names typed on macOS equal the same names typed elsewhere.
std::string compose(std::string_view utf8);
// NFC with case folded, for comparing names.
std::string fold_case(std::string_view utf8);

}  // namespace judge
