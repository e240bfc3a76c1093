#include <fmt/format.h>

#include <algorithm>

#include "author/import/polygon/steps.hpp"
#include "course/writer.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/scanner.hpp"

namespace judge::author::polygon {
namespace {

using Tests = std::vector<const Test*>;

// The tests that become one set. The cases of a set are worth the same, and all are visible or all
// hidden, so a group may need several.
struct Part {
  std::string group{};  // Empty for samples that may come from several groups.
  bool visible = false;
  std::optional<double> points_each{};  // Not set if the group is all or nothing.
  Tests tests{};
};

Tests tests_of(const Job& job, const std::string& group) {
  Tests tests;
  for (const Test& test : job.xml.tests) {
    if (test.group == group) tests.push_back(&test);
  }
  return tests;
}

// Returns the points of a group that is all or nothing, and 0 for any other.
double points_as_a_whole(const Job& job, const std::string& name) {
  const auto group = job.xml.groups.find(name);
  if (group == job.xml.groups.end() || !group->second.all_or_nothing) return 0;
  double sum = 0;
  for (const Test* test : tests_of(job, name)) sum += test->points;
  return sum > 0 ? sum : group->second.points.value_or(0);
}

// Such a group shares no set with another, since only a whole set can need or be needed.
bool is_in_dependency(const Job& job, const std::string& name) {
  return std::ranges::any_of(job.xml.groups, [&](const auto& group) {
    const Words& needed = group.second.dependencies;
    return group.first == name ? !needed.empty() : std::ranges::count(needed, name) > 0;
  });
}

std::vector<Part> parts_of(const Job& job) {
  std::vector<Part> parts;
  const auto add = [&](const Test& test, const Part& wanted) {
    auto part = std::ranges::find_if(parts, [&](const Part& other) {
      return other.group == wanted.group && other.visible == wanted.visible &&
             other.points_each == wanted.points_each;
    });
    if (part == parts.end()) part = parts.insert(part, wanted);
    part->tests.push_back(&test);
  };
  std::map<std::string, Part> whole_groups;
  for (const auto& [name, group] : job.xml.groups) {
    if (points_as_a_whole(job, name) == 0) continue;
    whole_groups[name] = {name, std::ranges::all_of(tests_of(job, name), &Test::sample)};
  }
  for (const Test& test : job.xml.tests) {
    const auto whole = whole_groups.find(test.group);
    if (whole == whole_groups.end()) {
      const bool joins_samples = test.sample && !is_in_dependency(job, test.group);
      add(test, {joins_samples ? "" : test.group, test.sample, test.points});
      continue;
    }
    // A sample is shown, and must also be passed to earn the points of its hidden group.
    if (test.sample && !whole->second.visible) add(test, {"", true, 0});
    add(test, whole->second);
  }
  return parts;
}

std::string name_of(const Part& part) {
  if (part.visible) return "samples";
  const std::string name = course::plain_name(part.group);
  if (part.group.empty()) return "secret";
  const bool stands_alone =
      !name.empty() && !is_digit(name.front()) && name != "samples" && name != "main";
  return stands_alone ? name : course::plain_name("group " + name);
}

// testlib's _pc(n) gives a percentage, which needs no setting.
bool gives_percentages(const Job& job, const std::optional<Tool>& tool) {
  if (!tool) return false;
  const std::string source = read_file(tool->source);
  return std::ranges::any_of(
      syntax::scan(source, family_of(job, tool->source)), [](const syntax::Token& token) {
        return token.text == "_pc" || contains(token.text, "partially correct");
      });
}

// The points that a checker gives are the test's own, unless the package says otherwise.
void set_full_scores(const Job& job, const std::vector<Part>& parts) {
  Comparison& rule = job.problem.comparison;
  if (!rule.checker && !rule.interactor) return;
  if (job.xml.checker_gives_percent) {
    rule.full_score = 100;
    return;
  }
  const double most = std::ranges::max(job.xml.tests, {}, &Test::points).points;
  if (most == 0 || gives_percentages(job, rule.checker) ||
      gives_percentages(job, rule.interactor)) {
    return;
  }
  rule.full_score = most;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const double own = std::ranges::max(parts[index].tests, {}, &Test::points)->points;
    if (own > 0 && own != most) job.problem.sets[index].full_score = own;
  }
}

TestSet& add_set(const Job& job, const Part& part, const std::vector<Case>& cases) {
  TestSet& set = start_set(job.problem, name_of(part));
  set.hidden = !part.visible;
  for (const Test* test : part.tests) set.cases.push_back(cases[test->number - 1]);
  if (part.points_each) {
    set.weight = *part.points_each * static_cast<double>(set.cases.size());
  } else {
    set.weight = points_as_a_whole(job, part.group);
    set.scoring = TestSet::Scoring::all;
  }
  const std::string& group = part.tests.front()->group;
  const auto in_group = [&](const Test* test) { return test->group == group; };
  if (!job.problem.validators.empty() && std::ranges::all_of(part.tests, in_group)) {
    set.validator_args = group_arguments(group);
  }
  return set;
}

void set_needs(const Job& job, const std::vector<Part>& parts) {
  auto& sets = job.problem.sets;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    const auto group = job.xml.groups.find(parts[index].group);
    if (group == job.xml.groups.end()) continue;
    for (std::size_t other = 0; other < parts.size(); ++other) {
      const std::string& name = parts[other].group;
      if (name != group->first && std::ranges::count(group->second.dependencies, name) > 0) {
        sets[index].needs.push_back(sets[other].name);
      }
    }
  }
}

}  // namespace

void make_sets(Job& job, const std::vector<Case>& cases) {
  double total = 0;
  const std::vector<Part> parts = parts_of(job);
  for (const Part& part : parts) total += add_set(job, part, cases).weight;
  set_full_scores(job, parts);
  if (total > 0) {
    job.problem.points = total;
  } else {
    for (TestSet& set : job.problem.sets) set.weight = static_cast<double>(set.cases.size());
    job.note("The package gives no points. Here each case is worth an equal share of 100 points.");
  }
  set_needs(job, parts);
}

}  // namespace judge::author::polygon
