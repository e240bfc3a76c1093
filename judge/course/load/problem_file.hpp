#pragma once

#include "course/load/reader.hpp"
#include "course/load/test_set.hpp"
#include "model/course.hpp"
#include "model/problem.hpp"

namespace judge::course {

// Reads a problem.yaml into `problem`. Its `cases:` become the set "main".
void read_problem_file(Reader& reader, const Course& course, Problem& problem, SetContext& context);

}  // namespace judge::course
