#pragma once

#include <string>
#include <string_view>

namespace judge::report {

// How a format escapes a character such as ":". The three give \x3a, &#58; and \u003a.
enum class Syntax { plain, markup, json };

// A CI runner reads "::" at the start of a line of its log as a command, and "##[" anywhere. This
// escapes one character of each, so that a parser of `syntax` gets the same text and the runner
// finds no command. Apply it last, to all that is printed. Applying it twice changes nothing.
std::string escape_ci_commands(std::string_view text, Syntax syntax = Syntax::plain);

// Like printable(), but it escapes line breaks and tabs too.
std::string one_line(std::string_view bytes);

// One cell of a CSV file, which a spreadsheet shows as text.
std::string csv_text(std::string_view bytes);

// Takes serialised JSON, and returns JSON of the same meaning that is safe in a terminal or a log.
std::string harden_json(std::string_view json);

}  // namespace judge::report
