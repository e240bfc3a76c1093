#pragma once

#include <optional>
#include <string>

#include "course/reader.hpp"

namespace judge::course {

// The text of an `input` or `output`. YAML has many ways to lose a row of a grid without a word:
// it drops comments, joins the lines of most scalars, and lets a block swallow what follows it.
// Each of them is reported here.
std::optional<std::string> read_rows(Reader& reader, const Field& field);

}  // namespace judge::course
