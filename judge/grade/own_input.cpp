#include "grade/own_input.hpp"

#include <algorithm>

#include "course/case_data.hpp"
#include "grade/verdicts.hpp"
#include "model/secrecy.hpp"

namespace judge::grade {
namespace {

// Gives the case the reference's output, exit code and files. Otherwise returns why it cannot.
std::string add_answers(Workspace& workspace, ProblemTools& tools, CaseData& data) {
  const Problem& problem = tools.problem();
  if (problem.comparison.interactor_decides()) return "";
  if (!problem.reference) return "this course has no reference solution";
  if (problem.comparison.interactor) {
    data = tools.answered(data);
    return "";
  }
  Solution reference{workspace, tools, tools.source_of(*problem.reference)};
  const auto ended = reference.run_unjudged(data, tools.limits_of(*problem.reference));
  if (!ended)
    return data.has_code() ? "the reference does not compile with this code"
                           : "the reference does not compile";
  const sandbox::Outcome& outcome = ended->outcome;
  if (outcome.ending != sandbox::Ending::exited || died_of_exception(outcome) ||
      (!data.io.output.empty() && ended->written.find(data.io.output) == nullptr)) {
    return "the reference fails on this input";
  }
  FileSet::Files files{ended->written.begin(), ended->written.end()};
  files.erase(data.io.output);
  data.answer = outcome.output;
  data.written = FileSet{std::move(files)};
  if (outcome.exit_code != 0) data.exit_code = outcome.exit_code;
  return "";
}

bool has_visible_case_with_files(const Problem& problem) {
  return std::ranges::any_of(problem.sets, [](const TestSet& set) {
    return !is_secret(set) && std::ranges::any_of(set.cases, [](const Case& one) {
      return !one.files.empty() || !one.writes.empty();
    });
  });
}

}  // namespace

bool takes_code(const toolchain::Language& language, const Problem& problem) {
  return !problem.build && !problem.comparison.interactor &&
         language.family != syntax::Family::rust && language.family != syntax::Family::other;
}

CaseData own_case(const Problem& problem, TestSet set, const Case& own, const Blob& input) {
  set.cases = {own};
  CaseData data = case_as_written(case_of(problem, set, course::clean_input(input)), own,
                                  harnesses_of({set}).front());
  data.keeps_every_file =
      !own.files.empty() || !problem.io.empty() || has_visible_case_with_files(problem);
  return data;
}

OwnInputRun run_on_own_input(Workspace& workspace, ProblemTools& tools,
                             const toolchain::Source& source, const TestSet& set, CaseData data,
                             Answers answers) {
  Solution solution{workspace, tools, source, toolchain::BuildMode::judged,
                    toolchain::CachedErrors::compile_again};
  const toolchain::Build& built = solution.build(data.harness.get());
  OwnInputRun run{.compile_error = reason_not_to_run(built, data), .warnings = built.log};
  if (run.compile_error) return run;

  try {
    // As with a case, an empty input is validated only if it is all that the program is given.
    if (data.input.size() > 0 || (data.args.empty() && data.files.empty() && !data.has_code())) {
      run.rejection = tools.reason_to_reject(data.input, set.validator_args);
    }
    run.why_not_compared = run.rejection              ? "the input is not legal"
                           : answers == Answers::none ? "no answer was asked for"
                                                      : add_answers(workspace, tools, data);
  } catch (const ToolFailure& failure) {
    run.why_not_compared = failure.what();
  }

  const Limits limits = workspace.toolchain.limits_for(source.language, tools.problem());
  run.ended = tools.run_unjudged(*built.program, limits, data);
  const sandbox::Outcome& outcome = run.ended.outcome;
  run.judged =
      run.why_not_compared.empty()
          ? tools.judge_run(run.ended, limits, data)
          : fault_of(outcome, limits).value_or(CaseRun{.verdict = Verdict::accepted, .credit = 1});
  run.judged = solution.with_memory_check(std::move(run.judged), outcome, data, limits);
  return run;
}

}  // namespace judge::grade
