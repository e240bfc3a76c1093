#include "author/listed_tests.hpp"

#include <algorithm>

#include "grade/languages.hpp"
#include "grade/unit_listing.hpp"

namespace judge::author {

bool has_unlisted_tests(const Problem& problem) {
  const auto is_unlisted = [](const Case& one) { return one.unit && one.unit->name.empty(); };
  return std::ranges::any_of(problem.sets, [&](const TestSet& set) {
    return std::ranges::any_of(set.cases, is_unlisted);
  });
}

Problem with_tests_listed(grade::Workspace& workspace, Problem problem, Secrecy secrecy) {
  problem.languages = grade::languages_with_tests(workspace.toolchain, problem);
  grade::ProblemTools tools{workspace, problem};
  grade::list_unit_tests(workspace, tools, problem, secrecy);
  return problem;
}

}  // namespace judge::author
