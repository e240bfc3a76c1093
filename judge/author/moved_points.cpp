#include "author/moved_points.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "course/loader.hpp"
#include "course/yaml/document.hpp"
#include "grade/score.hpp"
#include "model/score.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author {
namespace {

std::string how_to_set_weight(const Course& course, const Problem& problem, const TestSet& set,
                              double weight) {
  if (set.where.file == problem.where.file) {
    return fmt::format("move `cases:` from {} to {} and add `weight: {}` there",
                       display_path(set.where.file),
                       display_path(problem.folder / "tests" / "main.yaml"), weight);
  }
  const auto document = course::yaml::Document::from_file(set.where.file, course.encoding);
  const bool is_bare_list = document.root().is(course::yaml::Element::Kind::list);
  return fmt::format("add `weight: {}` to {}{}", weight, display_path(set.where.file),
                     is_bare_list ? ", and put its list under `cases:`" : "");
}

}  // namespace

std::string describe_moved_points(const Course& course, const Problem& before) {
  const auto had_weight = [](const TestSet& set) { return set.weight > 0; };
  if (std::ranges::none_of(before.sets, had_weight)) return "";
  const Problem after = course::load_unfinished_problem(course, before.id);
  const auto old_points = grade::points_of_sets(before);
  const auto new_points = grade::points_of_sets(after);

  std::string moves;
  std::vector<std::string> steps;
  for (std::size_t index = 0; index < after.sets.size(); ++index) {
    const TestSet& set = after.sets[index];
    const auto old = std::ranges::find(before.sets, set.name, &TestSet::name);
    const bool is_new = old == before.sets.end();
    const double points = is_new ? 0 : old_points[old - before.sets.begin()];
    const double weight = is_new ? 0 : old->weight;
    if (points != new_points[index]) {
      moves += fmt::format("  {}: from {} to {}\n", set.name, format_score(points),
                           format_score(new_points[index]));
    }
    if (weight != set.weight) steps.push_back(how_to_set_weight(course, after, set, weight));
  }
  if (moves.empty()) return "";
  return printable(
      fmt::format("This moves points between the sets of {}:\n{}To keep them as they were, {}.\n",
                  after.id, moves, join(steps, "; ")));
}

}  // namespace judge::author
