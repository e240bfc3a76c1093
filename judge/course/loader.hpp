#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "model/course.hpp"
#include "model/problem.hpp"

// Each loader throws one UserError with every mistake that it found.
namespace judge::course {

// The nearest folder at or above `start` that holds problems/.
std::optional<std::filesystem::path> find_course(const std::filesystem::path& start);

Course load_course(const std::filesystem::path& folder);
// Keeps what could be read of course.yaml, and gives its mistakes rather than throwing them.
Course load_course(const std::filesystem::path& folder, std::vector<Diagnostic>& found);
Problem load_problem(const Course& course, const std::string& id);
// For adding cases: it is no mistake here if the problem, or one of its sets, has none yet.
Problem load_unfinished_problem(const Course& course, const std::string& id);

// Reads no test sets. A problem whose file is broken keeps what could be read, at least its id.
std::vector<ProblemName> load_problem_names(const Course& course);

// The arguments for a generator line such as "random 5 5 {seed}".
std::vector<std::string> generator_arguments(const std::string& line, std::uint32_t seed);

}  // namespace judge::course
