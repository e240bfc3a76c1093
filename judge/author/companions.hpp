#pragma once

#include "course/writer.hpp"
#include "model/course.hpp"

namespace judge::author {

// Finds what a program of this course includes or imports, just as its compilation does.
course::Companions companions_in(const Course& course);

}  // namespace judge::author
