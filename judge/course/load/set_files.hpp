#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "course/mistakes.hpp"

namespace judge::course {

// Returns the YAML files in a problem's tests/, by the name of their set.
std::map<std::string, std::filesystem::path> find_set_files(const std::filesystem::path& problem,
                                                            Mistakes& mistakes);

// Reports each file below `problem` that looks like cases, but is not among those that were `used`.
void report_stray_cases(const std::filesystem::path& problem,
                        const std::set<std::filesystem::path>& used, Mistakes& mistakes);

}  // namespace judge::course
