#pragma once

#include <string>

#include "grade/prepared_problem.hpp"

// A search varies a program's input, and nothing else of a case.
namespace judge::explain {

// Whether new inputs can be judged as some of this set's cases are.
bool is_searchable(const TestSet& set);
bool is_searchable(const Problem& problem);
// Whether a search can start from this case, or vary it.
bool is_searchable(const grade::PreparedCase& item);

// What the problem's cases have that a search leaves alone, such as "code or arguments". May be
// empty.
std::string unsearched_kinds(const Problem& problem);

// Tells programs apart by their files' contents, whatever the files are called.
Digest digest_of_contents(const toolchain::Source& source);

}  // namespace judge::explain
