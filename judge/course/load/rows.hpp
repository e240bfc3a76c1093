#pragma once

#include <optional>
#include <string>

#include "course/load/reader.hpp"

namespace judge::course {

// Returns the text of an `input` or `output`, or reports a mistake if YAML would silently lose one
// of its rows. YAML drops a row that starts with "#", joins the lines of most scalars, and takes an
// over-indented key for one more row.
std::optional<std::string> read_rows(Reader& reader, const Field& field);

}  // namespace judge::course
