#include "author/pack_course.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "author/companions.hpp"
#include "course/writer.hpp"
#include "grade/exam.hpp"
#include "support/files.hpp"

namespace judge::author {
namespace {

std::vector<std::string> drop_hidden_sets(Problem& problem) {
  std::vector<std::string> dropped;
  for (const TestSet& set : problem.sets) {
    if (set.hidden) dropped.push_back(set.name);
  }
  std::erase_if(problem.sets, [](const TestSet& set) { return set.hidden; });
  // Where only hidden sets carried points, the rest still have to give a score.
  if (std::ranges::all_of(problem.sets, [](const TestSet& set) { return set.weight == 0; })) {
    for (TestSet& set : problem.sets) set.weight = static_cast<double>(set.cases.size());
  }
  return dropped;
}

Problem with_answers_written(const grade::Exam& exam) {
  Problem problem = exam.problem();
  auto prepared = exam.cases().begin();
  for (TestSet& set : problem.sets) {
    set.validator_args.clear();
    for (Case& each : set.cases) {
      const grade::Question& question = prepared++->question;
      each = {.name = each.name,
              .where = each.where,
              .input = question.input,
              .output = problem.comparison.interactor ? each.output : question.answer};
    }
  }
  problem.reference.reset();
  problem.generator.reset();
  problem.validators.clear();
  problem.stress.clear();
  problem.submissions.clear();
  return problem;
}

// A checker takes along the files that it includes, and one of those may be a solution.
void check_nothing_private(const std::vector<Problem>& problems, const fs::path& folder) {
  std::map<Digest, fs::path> solutions;
  const auto add = [&](const fs::path& file) {
    if (fs::is_regular_file(file)) solutions[Blob::from_file(file).digest()] = file;
  };
  for (const Problem& problem : problems) {
    if (problem.reference) add(*problem.reference);
    for (const SampleSubmission& sample : problem.submissions) add(sample.file);
    for (const TestSet& set : problem.sets) {
      if (set.hidden) add(set.where.file);
    }
  }
  solutions.erase(Blob{}.digest());
  for (const auto& entry : fs::recursive_directory_iterator{folder}) {
    if (!entry.is_regular_file()) continue;
    const auto found = solutions.find(Blob::from_file(entry.path()).digest());
    if (found == solutions.end()) continue;
    throw UserError{{found->second},
                    "a checker or interactor needs this file, so students would get it",
                    "have the checker use the case's answer instead, or pack --for gradescope"};
  }
}

Course public_settings(Course course, const std::vector<std::string>& packed) {
  course.secret.clear();
  for (auto& [name, ids] : course.assignments) {
    std::erase_if(ids, [&](const std::string& id) { return std::ranges::count(packed, id) == 0; });
  }
  std::erase_if(course.assignments, [](const auto& each) { return each.second.empty(); });
  course.problem_ids = packed;
  return course;
}

}  // namespace

std::vector<PackedProblem> pack_course(grade::Workspace& workspace, const PackRequest& request,
                                       const fs::path& folder) {
  const bool is_public = request.platform != Platform::gradescope;
  std::vector<PackedProblem> summary;
  std::vector<std::string> packed;
  for (Problem problem : request.problems) {
    summary.push_back({.id = problem.id});
    if (is_public) summary.back().sets_left_out = drop_hidden_sets(problem);
    if (problem.sets.empty()) continue;
    const grade::Exam exam{workspace, std::move(problem)};
    course::write_problem(with_answers_written(exam), folder, companions_in(workspace.course));
    summary.back().cases = exam.cases().size();
    packed.push_back(summary.back().id);
  }
  if (packed.empty()) {
    throw UserError{"there is nothing to pack: no problem has a set that is not hidden",
                    "add some visible cases, such as tests/samples.yaml"};
  }
  if (is_public) check_nothing_private(request.problems, folder);

  Course settings = public_settings(workspace.course, packed);
  if (request.platform != Platform::students) settings.assignments[packed_assignment] = packed;
  course::write_course(settings, folder);
  return summary;
}

}  // namespace judge::author
