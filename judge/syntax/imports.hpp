#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "syntax/scanner.hpp"

// Finds the names of other files in a source. Every result points into that source.
namespace judge::syntax {

// The name in `#include <name>` or `#include "name"`. Returns nothing for any other token.
std::optional<std::string_view> included_name(const Token& token);

// The names in the `#include <name>` lines at the top of a C or C++ source, in order. The list ends
// at the first line that could change what a later header means, such as a #define.
std::vector<std::string_view> leading_includes(std::string_view source);

// Every word that could name a module, in any language. That includes the words in comments and
// literals, since some languages write an import as `require "util"`.
std::vector<std::string_view> possible_modules(std::string_view source);

// Every text that could be a path, in any language: what lies between a quote and the next quote of
// the same kind on its line.
std::vector<std::string_view> possible_paths(std::string_view source);

}  // namespace judge::syntax
