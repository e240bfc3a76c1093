#pragma once

#include <string>
#include <vector>

#include "model/course.hpp"
#include "model/problem.hpp"

namespace judge::serve {

// The statement with its pictures inside it, so that no route has to read the course's folder.
std::string statement_html(const Course& course, const Problem& problem,
                           std::vector<Diagnostic>& warnings);

}  // namespace judge::serve
