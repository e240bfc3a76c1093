#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "course/yaml/source.hpp"

// Explains mistakes in YAML in words that a teacher can act on. No message quotes the file.
namespace judge::course::yaml {

struct SyntaxError {
  std::size_t offset = 0;
  std::string what{};
  std::string fix{};
};

SyntaxError unclosed_quote(std::size_t offset);
// For unquoted text that starts with a character that YAML gives a meaning, such as "*".
SyntaxError special_character(std::size_t offset, char character);
// Returns an error if the line is indented with a tab, a no-break space or a wide space.
std::optional<SyntaxError> odd_indentation(const Line& line);

// Explains why yaml-cpp stopped at `offset` with `message`. The text before `parsed_end` is valid.
SyntaxError explain_syntax_error(const Source& source, std::size_t parsed_end, std::size_t offset,
                                 std::string_view message);

}  // namespace judge::course::yaml
