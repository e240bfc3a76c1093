#pragma once

#include "course/load/reader.hpp"
#include "model/course.hpp"

namespace judge::course {

// Reads `timezone` and `assignments` from the keys of course.yaml.
void read_assignments(Reader& reader, const Fields& fields, Course& course);

}  // namespace judge::course
