#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "course/yaml.hpp"

// Command lines in course files.
namespace judge::course {

// Splits at white space; single or double quotes keep a word together. Nothing is expanded.
// Gives nothing if a quote is left open.
std::optional<std::vector<std::string>> split_words(std::string_view line);
// A line that splits into these words.
std::string join_words(const std::vector<std::string>& words);

// A scalar's text. To YAML an unquoted {seed} is a map, which this turns back into that text.
std::optional<std::string> placeholder_or_text(const yaml::Element& node);

}  // namespace judge::course
