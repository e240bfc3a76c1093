#pragma once

#include <string>
#include <vector>

#include "grade/problem_tools.hpp"
#include "model/secrecy.hpp"

namespace judge::grade {

// Replaces each `unit` entry that names no test with a case for each test of its file, but for
// those that other entries of its set name. `tools` are the problem's. Adds to the problem's
// warnings if a file disables tests. Throws as PreparedProblem does.
void list_unit_tests(Workspace& workspace, ProblemTools& tools, Problem& problem, Secrecy secrecy);

// A digest of the framework that runs the problem's unit tests, or an empty one if it has none.
// Throws a JudgeError that names the package if the framework is missing.
Digest framework_key(Workspace& workspace, const Problem& problem);

// The Debian packages that a problem's unit tests need, each once.
std::vector<std::string> unit_test_packages(const Problem& problem);

}  // namespace judge::grade
