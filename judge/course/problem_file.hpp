#pragma once

#include "course/reader.hpp"
#include "course/test_set.hpp"
#include "model/course.hpp"
#include "model/problem.hpp"

namespace judge::course {

// Reads the problem.yaml that `reader` has into `problem`, its `cases:` as the set "main".
void read_problem_file(Reader& reader, const Course& course, Problem& problem, SetContext& context);

}  // namespace judge::course
