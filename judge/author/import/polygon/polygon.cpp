#include "author/import/polygon/polygon.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

#include "author/import/polygon/steps.hpp"
#include "course/folders.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author {
namespace polygon {
namespace {

// Returns why the solution cannot be the reference, or nothing if it can.
std::string try_as_reference(const Job& job, Trial& trial, const Solution& solution) {
  try {
    trial.take_answers_from(solution);
  } catch (const grade::ToolFailure& failure) {
    const std::string said = first_error_in(failure);
    return fmt::format("{} does not work here{}", solution.name, said.empty() ? "" : ": " + said);
  } catch (const JudgeError& error) {
    return fmt::format("{} cannot run here: {}", solution.name, error.what());
  }
  // A fault of the checker says nothing about the solution, and can be mended in the course.
  std::atomic<bool> checker_failed = false;
  const auto allowed = [&](Verdict verdict) {
    if (verdict == Verdict::judge_error) checker_failed = true;
    return !is_rejection(verdict);
  };
  if (!trial.slowest_time(solution, allowed)) return solution.name + " does not pass here";
  if (checker_failed) {
    job.note(fmt::format("The checker fails on the output of {}; `judge verify` tells why.",
                         solution.name));
  }
  return "";
}

// The main solution comes first. Another takes its place only if it does not work here.
void choose_reference(const Job& job, Trial& trial, const std::vector<Solution>& solutions) {
  Words obstacles;
  for (const Solution& solution : solutions) {
    if (job.problem.reference || !solution.sample.must_be_accepted()) continue;
    if (std::string obstacle = try_as_reference(job, trial, solution); obstacle.empty()) {
      trial.adopt_as_reference(solution);
    } else {
      job.note(obstacle + ".");
      obstacles.push_back(std::move(obstacle));
    }
  }
  if (job.problem.reference) return;
  const auto has_answer = [](const Trial::TrialCase& one) {
    return one.written->output.has_value();
  };
  if (job.problem.comparison.interactor_decides() ||
      std::ranges::all_of(trial.cases(), has_answer)) {
    return job.note("No accepted solution can be the reference, so `judge add` has none to ask.");
  }
  throw UserError{
      job.package.where(job.package.root()),
      "the package lacks answers, and " + (obstacles.empty()
                                               ? "none of its accepted solutions can be imported"
                                               : obstacles.front()),
      fmt::format("import the full package from Polygon, or first put a solution such as "
                  "reference/{}.cpp into the course",
                  job.problem.id)};
}

// Chooses one statement in TeX, English before other languages.
void read_statement(const Job& job) {
  Words left;
  for (const Statement& statement : job.xml.statements) {
    if (!has_file(job, statement.path)) continue;
    const fs::path file = job.at(statement.path);
    if (job.problem.statement || (file.extension() != ".tex" && file.extension() != ".md")) {
      left.push_back(statement.path);
      continue;
    }
    job.problem.statement = job.problem.folder / ("statement" + file.extension().string());
    write_file(*job.problem.statement, job.package.read_text(file));
    for (const fs::path& other : job.package.entries(file.parent_path())) {
      // The examples and the properties repeat what the statement has.
      const bool repeats =
          other.stem().string().starts_with("example") || other.extension() == ".json";
      if (other != file && !repeats && file.parent_path() != job.package.root()) {
        left.push_back(job.package.name_of(other));
      }
    }
  }
  if (!left.empty()) job.leave(some_of(left), "a problem has one statement, in Markdown or TeX");
  if (!job.problem.statement) job.note("The package has no statement in TeX.");
}

void list_unused_parts(const Job& job) {
  const ProblemXml& xml = job.xml;
  if (!xml.other_testsets.empty()) {
    job.leave("the testsets " + some_of(xml.other_testsets), "only " + xml.testset + " is used");
  }
  if (xml.scorer) job.leave(xml.scorer->path, "sets are scored by their weights, not by a scorer");
  Words folders;
  for (const char* name : {"files/tests", "stresses"}) {
    if (job.package.has(job.at(name))) folders.push_back(fmt::format("{}/", name));
  }
  if (!folders.empty()) job.leave(some_of(folders), "these test the package's own programs");
}

}  // namespace
}  // namespace polygon

std::optional<fs::path> problem_xml_in(const fs::path& folder) {
  for (const char* name : {"problem.xml", "problem.xml.polygon"}) {
    if (course::is_file(folder / name)) return folder / name;
  }
  return std::nullopt;
}

void read_polygon_package(const ImportJob& start) {
  const Package& package = start.package;
  const fs::path file = package.files(problem_xml_in(package.root()).value_or("")).at(0);
  polygon::Job job{start, polygon::parse_problem_xml(package.read_text(file), package.where(file))};
  Problem& problem = job.problem;
  if (!job.xml.title.empty()) problem.title = job.xml.title;
  problem.limits.memory = job.xml.memory;
  // With an interactor, those are its files, and a solution talks to it as usual.
  if (!job.xml.interactor) problem.io = job.xml.io;
  polygon::read_tools(job);
  polygon::make_sets(job, polygon::read_tests(job));
  // This comes after the generators have run, or they would be built with the graders too.
  polygon::read_graders(job);
  const auto solutions = polygon::read_solutions(job);
  for (const Solution& solution : solutions) problem.submissions.push_back(solution.sample);

  // The main solution gives the answers even if this machine is too slow for it.
  Trial trial{job};
  set_time_limit(job, std::max(job.xml.time, generous_time));
  trial.try_checker();
  trial.try_validators();
  polygon::choose_reference(job, trial, solutions);
  set_time_limit(job, job.xml.time);

  polygon::read_statement(job);
  polygon::list_unused_parts(job);
}

}  // namespace judge::author
