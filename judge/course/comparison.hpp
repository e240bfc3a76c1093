#pragma once

#include "course/reader.hpp"
#include "model/problem.hpp"

namespace judge::course {

// The `compare:` of a problem.yaml, which may be absent.
Comparison read_comparison(Reader& reader, const Field* field);

}  // namespace judge::course
