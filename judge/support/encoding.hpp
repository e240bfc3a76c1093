#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace judge {

bool is_utf8(std::string_view bytes);

// Nothing if the bytes are not valid in `from`. Names are iconv's, such as "CP949".
std::optional<std::string> convert_encoding(std::string_view bytes, const std::string& from,
                                            const std::string& to = "UTF-8");

// iconv's name for the encoding that a text file was most likely saved in: by its byte order
// mark, else UTF-16 by its zero bytes, else UTF-8 if valid, else a legacy code page.
std::string detect_encoding(std::string_view bytes);

// A text file however it was saved, as UTF-8 without a byte order mark. Line ends are kept.
std::string to_utf8(std::string_view bytes);

// CRLF and a lone CR become LF.
std::string to_lf(std::string_view text);

// Unicode NFC, so that names typed on macOS equal the same names typed elsewhere.
std::string compose(std::string_view utf8);
// NFC with case folded, for comparing names.
std::string fold_case(std::string_view utf8);

}  // namespace judge
