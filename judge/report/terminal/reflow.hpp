#pragma once

#include <string>
#include <string_view>

#include "report/common/style.hpp"

namespace judge::report {

// Escapes Markdown for a terminal, and wraps each paragraph or list item from its first line that
// is too wide. Code, tables, headings, quotations and HTML stay as they are.
std::string reflow(const Style& style, std::string_view markdown);

}  // namespace judge::report
