#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "author/import/common/job.hpp"
#include "author/import/common/trial.hpp"
#include "author/import/polygon/problem_xml.hpp"

// The steps of importing a Polygon package, and what they share.
namespace judge::author::polygon {

struct Job : ImportJob {
  ProblemXml xml{};
};

bool has_file(const Job& job, const std::string& path);

// Returns why the program cannot be imported, or nothing if it can.
std::string obstacle_to(const Job& job, const Program& program);

// Copies a program that the problem needs into it, and returns its place. Throws UserError, which
// calls it the `role`, if it is missing or not in a language of the course.
std::filesystem::path stage_tool(const Job& job, const Program& program, std::string_view role);

// Returns the arguments that tell a validator which group a test is in.
Words group_arguments(const std::string& group);

// The steps, in the order in which they are called.
void read_tools(Job& job);
// Returns a case for each test. It runs the generators of the inputs that the package lacks.
std::vector<Case> read_tests(Job& job);
void make_sets(Job& job, const std::vector<Case>& cases);
void read_graders(const Job& job);
// The main solution comes first.
std::vector<Solution> read_solutions(const Job& job);

}  // namespace judge::author::polygon
