#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/limits.hpp"
#include "model/problem.hpp"
#include "support/error.hpp"

// What a Polygon package's problem.xml says. Every path is relative and stays inside the package.
namespace judge::author::polygon {

struct Test {
  std::size_t number = 0;
  std::string input{};
  std::string answer{};     // Empty if the package has no pattern for answers.
  std::string command{};    // The generator and its arguments. Empty for a test that was typed.
  std::string from_file{};  // The file that the generator writes, if it does not print the test.
  std::string group{};
  double points = 0;
  bool sample = false;
  Location where{};
};

struct Group {
  bool all_or_nothing = false;
  std::optional<double> points{};
  std::vector<std::string> dependencies{};
};

struct Program {
  std::string path{};
  std::string type{};  // Such as "cpp.g++17".
  std::string tag{};   // Of a solution, such as "wrong-answer".
};

// A file that each solution of some types is built with.
struct Grader {
  std::string path{};
  std::string for_types{};  // Such as "cpp.*".
};

struct Statement {
  std::string language{};
  std::string path{};
};

struct ProblemXml {
  std::string title{};
  std::vector<Statement> statements{};  // Those in English come first.

  std::string testset{};  // The name of the one that is imported.
  std::vector<std::string> other_testsets{};
  Duration time{};
  Bytes memory{};
  std::vector<Test> tests{};
  std::map<std::string, Group> groups{};
  bool checker_gives_percent = false;
  StreamFiles io{};

  std::vector<std::string> resources{};  // The files that lie beside each program.
  std::vector<Grader> graders{};
  std::vector<Program> executables{};
  std::optional<Program> checker{};
  std::optional<Program> interactor{};
  std::optional<Program> scorer{};
  std::vector<Program> validators{};
  std::vector<Program> solutions{};
};

// Throws UserError if the text is not such a file, or if its problem cannot be judged here.
ProblemXml parse_problem_xml(std::string_view xml, const Location& file);

}  // namespace judge::author::polygon
