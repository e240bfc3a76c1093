#pragma once

#include <string>
#include <string_view>

#include "report/formats.hpp"

namespace judge::report {

// Markdown, escaped for a terminal, in which each paragraph or list item that is too wide is
// broken anew. Code, tables and headings stay as they are.
std::string reflow(const Style& style, std::string_view markdown);

}  // namespace judge::report
