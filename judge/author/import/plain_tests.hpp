#pragma once

#include "author/import/common/imported.hpp"
#include "author/import/common/package.hpp"

namespace judge::author {

// Reads pairs of input and answer files into sets, one for each folder.
void read_plain_tests(const Package& package, Imported& imported);

}  // namespace judge::author
