#pragma once

#include "author/import/common/imported.hpp"
#include "author/import/common/package.hpp"
#include "grade/workspace.hpp"

namespace judge::author {

// Fills in imported.problem, whose id and folder must be set. The package's programs are copied
// into the temporary course that holds that folder, and are compiled and run there.
void read_kattis_package(grade::Workspace& workspace, const Package& package, Imported& imported);

}  // namespace judge::author
