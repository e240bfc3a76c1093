#include "author/pack/trial.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "author/companions.hpp"
#include "course/loader.hpp"
#include "grade/submission_run.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author {
namespace {

// A program can include only files of its own course, so the right programs are put in the bundle
// for the trial. They get a folder of their own, where no checker can find them.
constexpr const char* trial_folder = ".trial";

fs::path copy_for_trial(const Course& course, const fs::path& program, const fs::path& bundle) {
  const auto copy = [&](const fs::path& file) {
    fs::path place = bundle / trial_folder / file.lexically_normal().relative_path();
    fs::create_directories(place.parent_path());
    fs::copy(file, place, fs::copy_options::recursive | fs::copy_options::skip_existing);
    return place;
  };
  for (const fs::path& companion : companions_in(course)(program)) {
    copy(program.parent_path() / companion);
  }
  return copy(program);
}

// What went wrong first, without anything of a hidden case.
std::string first_failure_in(const grade::PreparedProblem& prepared,
                             const SubmissionResult& result) {
  constexpr std::size_t longest = 600;
  if (result.cases.empty()) return ":\n" + printable(clip(trim(result.compile_log), longest));
  for (const grade::PreparedCase& item : prepared.cases()) {
    const CaseResult& run = result.cases[item.position];
    if (!is_failure(run.verdict)) continue;
    std::string where = " on case " + item.label(Secrecy::keep);
    if (is_secret(*item.set)) return where;
    const std::string errors = run.evidence ? run.evidence->errors.text : "";
    const std::string said = fmt::format("{}\n{}", run.message, errors);
    return fmt::format("{}: {}", where, printable(clip(trim(said), longest)));
  }
  return "";
}

void try_problem(grade::Workspace& packed, const Course& course, const Problem& original) {
  grade::PreparedProblem prepared{packed, course::load_problem(packed.course, original.id)};
  const auto program = right_program_of(original);
  if (!program) return;
  const auto source =
      prepared.tools().source_of(copy_for_trial(course, *program, packed.course.folder));
  SubmissionResult result;
  grade::SubmissionRun{
      packed, prepared, source, {.skipping = {.stop_at_limit = true}, .fresh = true}}
      .complete(result, packed.progress);
  if (result.verdict == Verdict::accepted) return;

  const std::string what = fmt::format("in the bundle, this solution of {} gets {}{}", original.id,
                                       code_of(result.verdict), first_failure_in(prepared, result));
  const std::string fix = fmt::format(
      "run `judge verify {}`. If that passes, a file is missing from the bundle: list it under "
      "`readable` in course.yaml, and name its folder through {{course}} in a flag or a variable",
      original.id);
  if (result.verdict != Verdict::judge_error) throw UserError{{*program}, what, fix};
  throw JudgeError{to_string(Diagnostic{{*program}, what, fix})};
}

}  // namespace

std::optional<fs::path> right_program_of(const Problem& problem) {
  if (problem.reference) return problem.reference;
  for (const SampleSubmission& sample : problem.submissions) {
    if (sample.must_be_accepted() && fs::exists(sample.file)) {
      return sample.file;
    }
  }
  return {};
}

void try_bundle(const grade::Workspace& workspace, const std::vector<Problem>& problems,
                const fs::path& bundle) {
  const bool is_full = workspace.sandbox_level == SandboxLevel::full;
  grade::Workspace packed{
      course::load_course(bundle),
      {.jobs = workspace.workers.jobs(),
       .policy = is_full ? sandbox::Policy::required : sandbox::Policy::best_effort,
       .progress = workspace.progress}};
  for (const Problem& problem : problems) {
    if (std::ranges::count(packed.course.problem_ids, problem.id) == 0) continue;
    try_problem(packed, workspace.course, problem);
  }
  fs::remove_all(bundle / trial_folder);
}

}  // namespace judge::author
