#include "serve/classroom/classroom.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "author/lint.hpp"
#include "course/loader.hpp"
#include "gradebook/adjustments.hpp"
#include "serve/classroom/class_report.hpp"
#include "serve/classroom/statement.hpp"
#include "serve/classroom/surprises.hpp"
#include "support/text.hpp"

namespace judge::serve {
namespace {

std::unique_ptr<grade::Workspace> open_workspace(const Settings& settings) {
  Course course = course::load_course(settings.course, settings.encoding);
  course.private_paths = {settings.data};
  for (const auto& file : {settings.roster, settings.adjustments}) {
    if (file) course.private_paths.push_back(*file);
  }
  return std::make_unique<grade::Workspace>(
      std::move(course), grade::Settings{.jobs = settings.jobs, .progress = settings.progress});
}

void choose_assignments(Classroom& classroom, const Settings& settings) {
  const Course& course = classroom.workspace->course;
  if (const auto& name = settings.assignment) {
    course::problems_assigned(course, *name);
    classroom.assignments[*name] = course.assignments.at(*name);
    return;
  }
  classroom.assignments = course.assignments;
  std::vector<std::string> others = course.problem_ids;
  for (const auto& [name, assignment] : course.assignments) {
    for (const std::string& id : assignment.problems) std::erase(others, id);
  }
  if (others.empty()) return;
  // Where a course has assignments, its other problems may be drafts or an exam.
  if (settings.roster && !course.assignments.empty()) {
    classroom.warnings.push_back(
        {.what =
             "these problems are in no assignment, so they are not served: " + join(others, ", "),
         .fix = "to serve one, list it under `assignments:` in course.yaml"});
  } else {
    classroom.assignments[""] = {.problems = others};
  }
}

std::vector<Problem> read_problems(Classroom& classroom) {
  std::set<std::string> ids;
  for (const auto& [name, assignment] : classroom.assignments) {
    ids.insert(assignment.problems.begin(), assignment.problems.end());
  }
  if (ids.empty()) throw UserError{"the course has no problems", "start one with `judge new`"};
  auto problems = course::load_problems(classroom.workspace->course, {ids.begin(), ids.end()});
  for (const Problem& problem : problems) {
    std::ranges::copy(problem.warnings, std::back_inserter(classroom.warnings));
    std::ranges::move(author::lint(problem, classroom.workspace->toolchain),
                      std::back_inserter(classroom.warnings));
  }
  return problems;
}

void apply_strictest_rules(ServedProblem& served, const Classroom& classroom) {
  const auto instant = [&](const Timestamp& time) { return classroom.zone.instants(time).latest; };
  for (const auto& [name, each] : classroom.assignments) {
    if (std::ranges::count(each.problems, served.problem().id) == 0) continue;
    if (each.opens && (!served.opens || instant(*served.opens) < instant(*each.opens))) {
      served.opens = each.opens;
    }
    if (each.attempts && (!served.attempts || *each.attempts < *served.attempts)) {
      served.attempts = each.attempts;
    }
  }
}

// The first few short cases of the first visible set.
std::vector<const grade::PreparedCase*> examples_of(const grade::PreparedProblem& prepared,
                                                    Show show) {
  constexpr std::size_t most_examples = 3;
  constexpr std::size_t longest_example = 4 << 10;
  // An interactor's input is what the program has to find out, so it is no example.
  if (show == Show::verdict || prepared.problem().comparison.interactor) return {};
  const TestSet* first_set = nullptr;
  std::vector<const grade::PreparedCase*> examples;
  for (const grade::PreparedCase& item : prepared.cases()) {
    const grade::CaseData& data = item.data;
    if (is_secret(*item.set) || !data.runs_program() || data.is_unit_test()) continue;
    if (first_set == nullptr) first_set = item.set;
    if (item.set == first_set && examples.size() < most_examples &&
        data.input.size() + data.answer.size() <= longest_example) {
      examples.push_back(&item);
    }
  }
  return examples;
}

void prepare_served_problems(Classroom& classroom, std::vector<Problem> problems, Show show) {
  grade::Workspace& workspace = *classroom.workspace;
  const auto prepared = explain::prepare_problems(workspace, std::move(problems), Secrecy::keep);
  const Report empty = explain::grade_submissions(workspace, prepared, {});
  for (const auto& [id, entry] : prepared) {
    if (!entry.prepared) throw JudgeError{entry.failure};
    // This is remembered, and must be that of the checker as it was built.
    entry.prepared->tools().comparison_key();
    const ProblemSummary& summary = empty.problems.at(id);
    ServedProblem& served = classroom.problems[id] = {
        .to_grade = {{id, entry}},
        .summary = summary,
        .key = key_of(summary.digest, summary.dependencies_digest),
        .statement = statement_html(workspace.course, entry.problem, classroom.warnings),
        .examples = examples_of(*entry.prepared, show)};
    apply_strictest_rules(served, classroom);
  }
  workspace.toolchain.expect_single_sources();
  workspace.progress = ignore_progress;
}

}  // namespace

Classroom::Classroom(const Settings& settings, Store& store)
    : workspace{open_workspace(settings)},
      zone{workspace->course.timezone},
      has_roster{settings.roster.has_value()},
      warnings{workspace->course.warnings} {
  const Course& course = workspace->course;
  people = read_people(settings, course.encoding, warnings);
  choose_assignments(*this, settings);
  if (settings.adjustments) {
    adjustments = course::load_adjustments(*settings.adjustments, zone, course.encoding, warnings);
    gradebook::resolve_work(adjustments, course, course::load_problem_names(course));
  }
  prepare_served_problems(*this, read_problems(*this), settings.show);
  const auto attempts = store.attempts();
  for (const auto& [name, assignment] : assignments) {
    outlines[name] = outline_for(*this, {name}, attempts, warnings);
  }
  std::ranges::move(surprises_in(*this, attempts), std::back_inserter(warnings));
}

const ServedProblem* Classroom::problem(const std::string& id) const {
  const auto found = problems.find(id);
  return found == problems.end() ? nullptr : &found->second;
}

const Person* Classroom::person(const std::string& id) const {
  const auto found = people.find(id);
  return found == people.end() ? nullptr : &found->second;
}

bool Classroom::has_opened(const std::optional<Timestamp>& opens) const {
  return !opens || zone.instants(*opens).latest <= current_instant();
}

bool Classroom::shows(const Person& person, const std::string& problem_id) const {
  const ServedProblem* served = problem(problem_id);
  return served != nullptr && (!person.is_graded || has_opened(served->opens));
}

bool Classroom::serves(const Attempt& attempt) const {
  return people.contains(attempt.student) && problems.contains(attempt.problem);
}

const Outcome* Classroom::outcome_of(const Attempt& attempt) const {
  const ServedProblem* served = problem(attempt.problem);
  const auto& outcome = attempt.outcome;
  return served != nullptr && outcome && outcome->problem_key == served->key ? &*outcome : nullptr;
}

std::optional<long long> Classroom::attempts_allowed(const std::string& person_id,
                                                     const std::string& problem_id) const {
  return people.at(person_id).is_graded ? problems.at(problem_id).attempts : std::nullopt;
}

long long Classroom::attempts_used(Store& store, const std::string& person_id,
                                   const std::string& problem_id) const {
  return std::ranges::count_if(store.attempts({person_id, problem_id}), [&](const Attempt& one) {
    const Outcome* outcome = outcome_of(one);
    return outcome == nullptr || outcome->verdict != Verdict::judge_error;
  });
}

std::string example_name(const grade::PreparedCase& item) {
  return fmt::format("{}/{}", item.set->name, item.number);
}

Instant current_instant() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

}  // namespace judge::serve
