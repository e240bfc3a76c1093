#include "author/case_count.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace judge::author {

std::string describe_case_count(const Problem& problem) {
  std::size_t cases = 0;
  std::size_t voided = 0;
  for (const TestSet& set : problem.sets) {
    cases += set.cases.size();
    voided += set.void_cases();
  }
  const std::string scored = plural(cases - voided, "case");
  return voided == 0 ? scored : fmt::format("{} and {} void", scored, voided);
}

}  // namespace judge::author
