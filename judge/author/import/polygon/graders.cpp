#include <algorithm>

#include "author/import/polygon/steps.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author::polygon {
namespace {

// A type of solution is called "cpp.g++17" or "java11", and a pattern for some is "cpp.*". A
// Python grader would import the solution by a name that the package does not give.
Words languages_for(const std::string& patterns) {
  Words languages;
  const std::string spaced = replace_all(replace_all(patterns, ";", " "), ",", " ");
  for (const std::string_view pattern : split_tokens(spaced)) {
    const std::string_view kind = pattern.substr(0, pattern.find_first_of(".*0123456789"));
    if (kind == "c" || kind == "cpp" || kind == "java") languages.emplace_back(kind);
  }
  return languages;
}

}  // namespace

void read_graders(const Job& job) {
  if (job.xml.graders.empty()) return;
  Problem& problem = job.problem;
  Words left;
  for (const Grader& grader : job.xml.graders) {
    const Words languages = languages_for(grader.for_types);
    if (languages.empty()) left.push_back(grader.path);
    if (!languages.empty() && !has_file(job, grader.path)) {
      throw UserError{job.package.where(job.at(grader.path)),
                      "each solution is built with this file, which is missing from the package",
                      "download the package from Polygon again"};
    }
    for (const std::string& id : languages) {
      const fs::path& folder = problem.provided.values[id].folder = problem.folder / "graders" / id;
      stage_file(job, job.at(grader.path), folder / fs::path{grader.path}.filename());
    }
  }
  if (problem.provided.empty()) {
    throw UserError{job.package.where(job.at(left.front())),
                    "each solution is built with this file, but it is not for C, C++ or Java",
                    "add a grader for one of those languages in Polygon"};
  }
  for (auto& [id, provided] : problem.provided.values) {
    provided.files = FileSet::read_from(provided.folder);
    problem.languages.push_back(id);
  }
  job.note("The problem takes only the languages that have a grader: " +
           join(problem.languages, ", ") + ".");
  if (!left.empty()) job.leave(some_of(left), "only graders for C, C++ and Java are imported");
}

}  // namespace judge::author::polygon
