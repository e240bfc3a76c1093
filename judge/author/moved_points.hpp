#pragma once

#include <string>

#include "model/course.hpp"
#include "model/problem.hpp"

namespace judge::author {

// Says how each set's points have moved since cases were appended to the problem `before`, and how
// to move them back. It is empty if they have not moved, and otherwise safe to print.
std::string describe_moved_points(const Course& course, const Problem& before);

}  // namespace judge::author
