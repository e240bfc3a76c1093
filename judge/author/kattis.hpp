#pragma once

#include "author/import.hpp"
#include "author/package.hpp"

namespace judge::author {

bool is_kattis_package(const std::filesystem::path& folder);

// Fills in imported.problem, whose id and folder are set. Its programs are copied into the course
// around that folder, and tried.
void read_kattis_package(grade::Workspace& workspace, const Package& package, Imported& imported);

}  // namespace judge::author
