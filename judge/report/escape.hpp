#pragma once

#include <string>
#include <string_view>

namespace judge::report {

// How a format writes a character by its number.
enum class Syntax { plain, markup, json };

// A CI runner obeys "::" at the start of a line of its log, and "##[" anywhere. This respells one
// character of each, so that a reader of `syntax` sees the same text and the runner sees none.
// Apply it last, to all that is printed. Applying it twice changes nothing.
std::string defuse(std::string_view text, Syntax syntax = Syntax::plain);

// printable(), with line breaks and tabs escaped too.
std::string one_line(std::string_view bytes);

// For HTML text and quoted attributes; includes printable().
std::string escape_html(std::string_view bytes);

// Serialised JSON, changed so that it means the same and is safe to show in a terminal or a log.
std::string harden_json(std::string_view json);

}  // namespace judge::report
