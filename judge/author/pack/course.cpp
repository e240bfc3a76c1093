#include "author/pack/course.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/case_count.hpp"
#include "author/companions.hpp"
#include "author/endless_loop.hpp"
#include "author/listed_tests.hpp"
#include "author/pack/readable.hpp"
#include "author/pack/trial.hpp"
#include "course/writer.hpp"
#include "grade/prepared_problem.hpp"
#include "grade/score.hpp"
#include "model/score.hpp"
#include "support/decoder.hpp"
#include "support/files.hpp"

namespace judge::author {
namespace {

// The problem may come from a pack itself, and then its sets share only what was not withheld.
double points_to_withhold(const Problem& problem) {
  const auto points = grade::points_of_sets(problem);
  double hidden = 0;
  for (std::size_t index = 0; index < points.size(); ++index) {
    if (is_secret(problem.sets[index])) hidden += points[index];
  }
  if (hidden == 0) return problem.withheld_points;
  const double withheld =
      problem.withheld_points + hidden * (1 - problem.withheld_points / problem.points);
  return to_hundredths(withheld);
}

std::vector<std::string> drop_hidden_sets(Problem& problem) {
  problem.withheld_points = points_to_withhold(problem);
  std::vector<std::string> dropped;
  for (const TestSet& set : problem.sets) {
    if (is_secret(set)) dropped.push_back(set.name);
  }
  // A set that needs a hidden one now needs what that one needs. Sets come after those they need.
  for (const TestSet& hidden : problem.sets) {
    for (TestSet& set : problem.sets) {
      if (!is_secret(hidden) || std::erase(set.needs, hidden.name) == 0) continue;
      set.needs.insert(set.needs.end(), hidden.needs.begin(), hidden.needs.end());
    }
  }
  std::erase_if(problem.sets, [](const TestSet& set) { return is_secret(set); });
  // If only hidden sets had weight, the visible ones need some, or no points could be earned.
  if (std::ranges::all_of(problem.sets, [](const TestSet& set) { return set.weight == 0; })) {
    for (TestSet& set : problem.sets) set.weight = static_cast<double>(set.cases.size());
  }
  return dropped;
}

Problem with_answers_written(const grade::PreparedProblem& prepared) {
  Problem problem = prepared.problem();
  auto next_case = prepared.cases().begin();
  for (TestSet& set : problem.sets) {
    set.validator_args.clear();
    for (Case& each : set.cases) {
      if (each.is_void()) {
        // It stays, without its data, so that the other cases keep their numbers.
        each = {.name = each.name,
                .input = Blob{},
                .void_reason = each.void_reason,
                .weight = each.weight};
        continue;
      }
      const grade::CaseData& data = next_case++->data;
      each.input = data.input;
      each.generate.reset();
      each.written = data.written;
      if (each.compares_output() && !problem.comparison.interactor_decides())
        each.output = data.answer;
    }
  }
  problem.reference.reset();
  problem.generator.reset();
  problem.validators.clear();
  problem.stress.clear();
  problem.submissions.clear();
  return problem;
}

// A bundle's data files are read in its course's encoding, which would change a generator's or a
// reference's output that is not UTF-8.
void check_data_is_utf8(const grade::PreparedProblem& prepared) {
  for (const grade::PreparedCase& item : prepared.cases()) {
    if (holds_utf8(item.data.input) && holds_utf8(item.data.answer)) continue;
    throw UserError{
        item.written->where,
        "this case's input or answer is not UTF-8, so a bundle that declares an "
        "encoding would change it",
        "have the generator and the reference print UTF-8, or pack without `encoding:`"};
  }
}

// Of a problem's own files, only its statement, its checkers and its interactor are copied, with
// what those include or import. What its cases give a program is written anew.
void list_copied_files(const Course& course, const Problem& problem,
                       std::vector<CopiedFile>& copied) {
  using Reason = CopiedFile::Reason;
  if (problem.statement) copied.push_back({*problem.statement, Reason::statement});
  for (const fs::path& source : problem.judging_programs()) {
    copied.push_back({source, Reason::checker});
    for (const fs::path& name : companions_in(course)(source)) {
      copied.push_back(
          {(source.parent_path() / name).lexically_normal(), Reason::needed_by_checker});
    }
  }
}

Course public_settings(Course course, const std::vector<std::string>& packed) {
  course.secret.clear();
  for (auto& [name, assignment] : course.assignments) {
    std::erase_if(assignment.problems,
                  [&](const std::string& id) { return std::ranges::count(packed, id) == 0; });
  }
  std::erase_if(course.assignments, [](const auto& each) { return each.second.problems.empty(); });
  course.problem_ids = packed;
  return course;
}

}  // namespace

PackedCourse pack_course(grade::Workspace& workspace, const PackRequest& request,
                         const fs::path& folder) {
  const bool is_public = request.platform != Platform::gradescope;
  std::vector<PackedProblem> summary;
  std::vector<CopiedFile> copied;
  std::vector<std::string> packed;
  for (Problem problem : request.problems) {
    summary.push_back({.id = problem.id, .was_tried = right_program_of(problem).has_value()});
    // Hidden sets too decide which languages it takes, and what the visible sets are worth.
    problem = with_tests_listed(workspace, std::move(problem), Secrecy::keep);
    if (is_public) summary.back().sets_left_out = drop_hidden_sets(problem);
    if (problem.sets.empty()) continue;
    const grade::PreparedProblem prepared{workspace, std::move(problem)};
    if (!workspace.course.encoding.empty()) check_data_is_utf8(prepared);
    course::write_problem(with_answers_written(prepared), folder, companions_in(workspace.course));
    list_copied_files(workspace.course, prepared.problem(), copied);
    summary.back().cases = describe_case_count(prepared.problem());
    summary.back().endless_loop = costliest_endless_loop(workspace.toolchain, prepared).cost;
    packed.push_back(summary.back().id);
  }
  if (packed.empty()) {
    throw UserError{"there is nothing to pack: no problem has a set that is not hidden",
                    "add some visible cases, such as tests/samples.yaml"};
  }
  for (const fs::path& file : copy_language_files(workspace.course, packed, folder)) {
    copied.push_back({file, CopiedFile::Reason::readable});
  }

  Course settings = public_settings(with_movable_paths(workspace.course), packed);
  if (request.platform != Platform::students) settings.assignments[packed_assignment] = {packed};
  course::write_course(settings, folder);
  return {summary, copied};
}

}  // namespace judge::author
