#pragma once

#include "grade/workspace.hpp"
#include "model/problem.hpp"
#include "model/secrecy.hpp"

namespace judge::author {

// Whether a `unit` entry still stands for all of its file's tests. The problem's number of cases,
// and the points of its sets, are then not known yet.
bool has_unlisted_tests(const Problem& problem);

// The problem with a case for each unit test. This runs no case.
Problem with_tests_listed(grade::Workspace& workspace, Problem problem, Secrecy secrecy);

}  // namespace judge::author
