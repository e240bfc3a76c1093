#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

// A problem's statement as HTML that runs no script and loads nothing. A formula between $ or $$,
// or between \( \) or \[ \], becomes a span of the class "math" or "math display" with its TeX.
namespace judge::report {

// Returns a data: URL for the picture that the statement names, or nothing.
using PictureSource = std::function<std::optional<std::string>(const std::string& name)>;

// Other pictures become their descriptions, and HTML is shown as text, apart from tags like <sub>.
std::string markdown_as_html(std::string_view markdown, const PictureSource& picture);
// For plain text and for TeX, of which only the formulas are typeset.
std::string text_as_html(std::string_view text);

}  // namespace judge::report
