#pragma once

#include <string>
#include <vector>

#include "intake/intake.hpp"

// What a file's name says about its part in a submission of several files.
namespace judge::intake {

// Whether it tells Make or CMake how to build a project.
bool is_build_file(const std::string& name);
// Whether a compiler wrote it. Make could take such a file for up to date, and never compile.
bool is_build_product(const std::string& name, const Blob& content);

// The problems that -p or --assignment names, or without those, all of the course's.
std::vector<const ProblemName*> problems_graded(const Options& options);

// Whether a file that is not source code could be a part of a submission, and so has to be read.
// The name may still have an LMS's prefix or a copy's number.
bool may_be_part(const std::string& name, const std::vector<const ProblemName*>& problems);

// Removes what a browser adds to a second download, and if `from_canvas`, what Canvas adds to a
// second upload: "stack (1).h" and "stack-1.h" give "stack.h".
std::string original_name(const std::string& name, bool from_canvas);

}  // namespace judge::intake
