#include "model/problem.hpp"

#include <algorithm>

namespace judge {

std::vector<std::filesystem::path> Problem::judging_programs() const {
  std::vector<std::filesystem::path> sources;
  const auto add = [&](const std::optional<Tool>& tool) {
    if (tool && std::ranges::count(sources, tool->source) == 0) sources.push_back(tool->source);
  };
  add(comparison.checker);
  add(comparison.interactor);
  for (const TestSet& set : sets) {
    if (set.comparison) add(set.comparison->checker);
  }
  return sources;
}

}  // namespace judge
