#include "author/import/common/imported.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/text.hpp"

namespace judge::author {

TestSet& start_set(Problem& problem, const std::string& wanted_name) {
  const std::string base = wanted_name.empty() ? "group" : wanted_name;
  std::string name = base;
  for (int n = 2; std::ranges::count(problem.sets, name, &TestSet::name) > 0; ++n) {
    name = fmt::format("{}-{}", base, n);
  }
  problem.sets.push_back({.name = name});
  return problem.sets.back();
}

std::string some_of(const std::vector<std::string>& names) {
  constexpr std::size_t most = 20;
  if (names.size() <= most) return join(names, ", ");
  return fmt::format("{} and {} more", join({names.begin(), names.begin() + most}, ", "),
                     names.size() - most);
}

}  // namespace judge::author
