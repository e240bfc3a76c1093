#pragma once

#include <string>
#include <vector>

#include "model/problem.hpp"

namespace judge::author {

struct Imported {
  Problem problem{};
  std::vector<std::string> notes{};        // The choices that the import made.
  std::vector<std::string> left_behind{};  // What could not be imported, and why.
};

// Adds an empty set. If the name is taken, the set gets a number after it, as in "secret-2".
TestSet& start_set(Problem& problem, const std::string& wanted_name);

// Joins names with commas for a message. A long list ends in "and 4 more".
std::string some_of(const std::vector<std::string>& names);

}  // namespace judge::author
