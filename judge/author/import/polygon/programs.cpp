#include <fmt/format.h>

#include <algorithm>

#include "author/import/polygon/steps.hpp"
#include "course/folders.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author::polygon {
namespace {

// Polygon builds each program in one folder with the resources, such as testlib.h.
fs::path stage_among_resources(const Job& job, const std::string& path) {
  fs::path place = job.problem.folder / "files" / fs::path{path}.filename();
  stage_file(job, job.at(path), place);
  return place;
}

std::vector<Verdict> verdicts_for(const std::string& tag) {
  using enum Verdict;
  const std::map<std::string, std::vector<Verdict>> by_tag{
      {"main", {accepted}},
      {"accepted", {accepted}},
      {"wrong-answer", {wrong_answer}},
      {"presentation-error", {wrong_answer}},
      {"time-limit-exceeded", {time_limit}},
      {"memory-limit-exceeded", {memory_limit}},
      {"runtime-error", {runtime_error}},
      {"time-limit-exceeded-or-accepted", {time_limit, accepted}},
      {"time-limit-exceeded-or-memory-limit-exceeded", {time_limit, memory_limit}},
      {"rejected", {wrong_answer, time_limit, memory_limit, output_limit, runtime_error}}};
  return by_tag.contains(tag) ? by_tag.at(tag) : std::vector<Verdict>{};
}

std::string obstacle_to_solution(const Job& job, const Program& solution) {
  if (verdicts_for(solution.tag).empty()) {
    return fmt::format("their tag, \"{}\", is no verdict here", solution.tag);
  }
  std::string obstacle = obstacle_to(job, solution);
  const bool lacks_grader =
      obstacle.empty() && !job.problem.provided.empty() &&
      job.problem.provided.find(language_of(job, job.at(solution.path))) == nullptr;
  return lacks_grader ? "their language has no grader" : obstacle;
}

fs::path name_for_solution(const Program& solution) {
  fs::path name = fs::path{solution.path}.filename();
  return solution.type.starts_with("python.pypy") ? name.replace_extension(".pypy") : name;
}

void note_newer_cpp(const Job& job) {
  Words names;
  for (const Program& solution : job.xml.solutions) {
    if (contains(solution.type, "++2")) names.push_back(solution.path);
  }
  if (names.empty()) return;
  job.note(fmt::format(
      "Polygon compiled {} as C++20 or later. If that is needed, put `languages: {{cpp: "
      "{{extra_flags: -std=gnu++20}}}}` in course.yaml.",
      some_of(names)));
}

}  // namespace

bool has_file(const Job& job, const std::string& path) {
  return job.package.has(job.at(path)) && course::is_file(job.at(path));
}

std::string obstacle_to(const Job& job, const Program& program) {
  if (!has_file(job, program.path)) return "missing from the package";
  if (program.type == "python.2" || program.type.starts_with("python.pypy2")) {
    return "in Python 2, which is not supported";
  }
  const bool known =
      job.workspace.toolchain.language_of(fs::path{program.path}.filename()).has_value();
  return known ? "" : "not in a language of the course";
}

fs::path stage_tool(const Job& job, const Program& program, std::string_view role) {
  if (const std::string obstacle = obstacle_to(job, program); !obstacle.empty()) {
    throw UserError{
        job.package.where(job.at(program.path)),
        fmt::format("this problem cannot be judged without its {}, which is {}", role, obstacle),
        "put one into the package, in one of " + join(job.workspace.course.language_ids, ", ")};
  }
  return stage_among_resources(job, program.path);
}

void read_tools(Job& job) {
  const ProblemXml& xml = job.xml;
  Words resources{"testlib.h", "files/testlib.h"};  // Not every package lists it.
  resources.insert(resources.end(), xml.resources.begin(), xml.resources.end());
  for (const std::string& path : resources) {
    if (has_file(job, path)) stage_among_resources(job, path);
  }
  Comparison& rule = job.problem.comparison;
  if (xml.checker) rule.checker = Tool{stage_tool(job, *xml.checker, "checker")};
  if (xml.interactor) rule.interactor = Tool{stage_tool(job, *xml.interactor, "interactor")};
  if (!xml.checker && !xml.interactor) {
    job.note("The package has no checker, so outputs are compared by tokens.");
  }
  for (const Program& validator : xml.validators) {
    if (const std::string obstacle = obstacle_to(job, validator); !obstacle.empty()) {
      job.leave("the input validator " + validator.path, obstacle);
      continue;
    }
    job.problem.validators.push_back(
        {stage_among_resources(job, validator.path), {"--testset", xml.testset}});
    job.validator_names.push_back(validator.path);
  }
}

std::vector<Solution> read_solutions(const Job& job) {
  std::vector<Program> listed = job.xml.solutions;
  std::ranges::stable_sort(listed, {}, [](const Program& one) { return one.tag != "main"; });
  std::vector<Solution> solutions;
  std::map<std::string, Words> left;  // By reason.
  for (const Program& one : listed) {
    if (const std::string obstacle = obstacle_to_solution(job, one); !obstacle.empty()) {
      left[obstacle].push_back(one.path);
      continue;
    }
    const fs::path place = place_for_solution(job, name_for_solution(one), one.tag);
    stage_file(job, job.at(one.path), place);
    solutions.push_back({{place, verdicts_for(one.tag)}, one.path});
  }
  for (const auto& [reason, names] : left) job.leave(some_of(names), reason);
  note_newer_cpp(job);
  return solutions;
}

}  // namespace judge::author::polygon
