#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/yaml/document.hpp"

// Command lines in course files.
namespace judge::course {

// Splits at white space; single or double quotes keep a word together. Nothing is expanded.
// Returns nothing if a quote is left open.
std::optional<std::vector<std::string>> split_words(std::string_view line);
// Returns a line that split_words() turns back into these words.
std::string join_words(const std::vector<std::string>& words);

// Returns a scalar's text, or "{seed}" for an unquoted {seed}, which YAML reads as a map.
std::optional<std::string> placeholder_or_text(const yaml::Element& node);

}  // namespace judge::course
