#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "model/adjustment.hpp"
#include "model/course.hpp"
#include "model/problem.hpp"

// Each loader throws one UserError with every mistake that it found.
namespace judge::course {

// Returns the nearest folder at or above `start` that holds problems/.
std::optional<std::filesystem::path> find_course(const std::filesystem::path& start);

// In these three, `encoding` is the value of --encoding, which wins over the one in course.yaml.
Course load_course(const std::filesystem::path& folder, const std::string& encoding = "");
// Keeps what could be read of course.yaml, and puts its mistakes in `found` rather than throwing.
Course load_course(const std::filesystem::path& folder, std::vector<Diagnostic>& found,
                   const std::string& encoding = "");
// Returns a course with no problems and the default settings. The folder need not exist.
Course empty_course(const std::filesystem::path& folder, const std::string& encoding);

Problem load_problem(const Course& course, const std::string& id);
std::vector<Problem> load_problems(const Course& course, const std::vector<std::string>& ids);
// Also accepts a problem or a set that has no cases yet, so that cases can be added to it.
Problem load_unfinished_problem(const Course& course, const std::string& id);

// The text of a problem's statement, or "" if it has none.
std::string read_statement(const Course& course, const Problem& problem);

// The ids of an assignment's problems. The error for an unknown name lists the choices.
std::vector<std::string> problems_assigned(const Course& course, const std::string& name);

// Reads no test sets. A problem whose file is broken keeps what could be read, at least its id.
std::vector<ProblemName> load_problem_names(const Course& course);

// Reads an --adjustments file. Its times without an offset are in `zone`, and `encoding` is the
// course's. The names of students, assignments and problems are not checked here.
std::vector<Adjustment> load_adjustments(const std::filesystem::path& file, const TimeZone& zone,
                                         const std::string& encoding,
                                         std::vector<Diagnostic>& warnings);

// Returns the arguments for a generator line such as "random 5 5 {seed}".
std::vector<std::string> generator_arguments(const std::string& line, std::uint32_t seed);

}  // namespace judge::course
