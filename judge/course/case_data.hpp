#pragma once

#include <string>
#include <string_view>

#include "support/blob.hpp"
#include "support/error.hpp"

// These prepare a case's input or answer. They stream, and return `data` itself if nothing changes.
namespace judge::course {

// Converts a user's file from the course's encoding to UTF-8. If the course declares none, or the
// file is UTF-8, the bytes stay. Throws a UserError at `where` if they are not valid; `subject`
// names the file in it.
Blob decode_data(const Blob& data, const std::string& declared, const Location& where,
                 std::string_view subject);

// Makes line ends LF and removes a byte order mark. UTF-16 that has one becomes UTF-8.
Blob clean_text(const Blob& data);

// Does the same, and adds a final newline unless the data is empty.
Blob clean_input(const Blob& data);

// For a file that a program opens, which may be a picture or the like. Text becomes UTF-8 as in
// decode_data(), and is cleaned. Anything else keeps its bytes.
Blob clean_if_text(const Blob& data, const std::string& declared);
// Whether the data is UTF-8 throughout and has no zero byte.
bool is_text(const Blob& data);

// Whether the data has no carriage return and no byte order mark, so that clean_text() keeps it.
bool is_clean_text(const Blob& data);
// Whether the data is empty or ends in a newline.
bool has_whole_lines(const Blob& data);

}  // namespace judge::course
