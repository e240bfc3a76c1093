#pragma once

#include "course/load/reader.hpp"
#include "model/problem.hpp"

namespace judge::course {

// Reads the `compare:` of a problem.yaml. A null field gives the default comparison.
Comparison read_comparison(Reader& reader, const Field* field);

}  // namespace judge::course
