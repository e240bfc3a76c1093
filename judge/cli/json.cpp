#include "cli/json.hpp"

#include "cli/terminal.hpp"
#include "grade/score.hpp"
#include "support/files.hpp"

namespace judge::cli {

void print_json(const Json& value) { print(report::serialise(value, 2) + "\n"); }

Json json_of(const std::vector<Diagnostic>& diagnostics) {
  auto list = Json::array();
  for (const auto& [where, what, fix] : diagnostics) {
    list.push_back({{"file", where.file.empty() ? "" : display_path(where.file)},
                    {"line", where.line},
                    {"what", what},
                    {"fix", fix}});
  }
  return list;
}

Json json_of(const Problem& problem) {
  const auto points = grade::points_of_sets(problem);
  auto sets = Json::array();
  for (const auto& set : problem.sets) {
    sets.push_back({{"name", set.name},
                    {"hidden", set.hidden},
                    {"scoring", set.scoring == TestSet::Scoring::all ? "all" : "each"},
                    {"cases", set.cases.size()},
                    {"max_score", points[sets.size()]}});
    if (!set.needs.empty()) sets.back()["needs"] = set.needs;
  }
  return {{"id", problem.id},
          {"title", problem.title},
          {"aliases", problem.aliases},
          {"points", problem.points},
          {"limits",
           {{"time_ms", problem.limits.time.count() / 1000},
            {"memory_kb", problem.limits.memory.count / 1024}}},
          {"files", problem.files},
          {"sets", sets}};
}

}  // namespace judge::cli
