#pragma once

#include "course/writer.hpp"
#include "model/course.hpp"

namespace judge::author {

// Returns a function that lists the files which a program of this course includes or imports. They
// are the same files that its compiler is given.
course::Companions companions_in(const Course& course);

}  // namespace judge::author
