#pragma once

#include <optional>
#include <string>

#include "course/load/reader.hpp"
#include "course/load/set_context.hpp"
#include "model/problem.hpp"

namespace judge::course {

// Reads the whole document as one set. It may have no cases.
TestSet read_set(Reader& reader, const std::string& name, SetContext& context);

// Fills set.cases from a `cases:` field.
void read_cases(Reader& reader, const Field& field, TestSet& set, SetContext& context);

// Reads the value of `generate`, or an item of `stress`, and leaves {seed} in it.
std::optional<std::string> read_generator_line(Reader& reader, const Field& field);

}  // namespace judge::course
