#pragma once

#include "author/import.hpp"
#include "author/package.hpp"

namespace judge::author {

// Reads pairs of input and answer files into sets, one for each folder.
void read_plain_tests(const Package& package, Imported& imported);

// A set with no cases yet, under a name that the problem does not have.
TestSet& start_set(Problem& problem, const std::string& wanted_name);

// `answer` may be empty.
Case case_from_files(const std::string& name, const std::filesystem::path& input,
                     const std::filesystem::path& answer);

}  // namespace judge::author
