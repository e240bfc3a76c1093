#include "explain/stress/reference_answer.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace judge::explain {
namespace {

std::string judged_by(const Comparison& rule) {
  if (rule.interactor_decides())
    return "the interactor " + rule.interactor->source.filename().string();
  return rule.checker ? "the checker " + rule.checker->source.filename().string()
                      : "the comparison";
}

}  // namespace

grade::CaseData with_accepted_answer(grade::Workspace& workspace, grade::PreparedProblem& prepared,
                                     grade::CaseData data, const Deadline& deadline) {
  const Problem& problem = prepared.problem();
  if (!problem.reference) return data;
  grade::ProblemTools& tools = prepared.tools();
  const auto language = workspace.toolchain.course_source(*problem.reference).language;
  Limits limits = workspace.toolchain.limits_for(language, problem);
  limits.time = std::min(limits.time, deadline.run_limit().value_or(limits.time));

  grade::CaseRun run;
  if (problem.comparison.interactor_decides()) {
    run = tools.run_case(*tools.program(*problem.reference), limits, data, deadline);
  } else {
    data = tools.answered(data, deadline.with_run_limit(limits.time));
    run = tools.judge_output(data, data.answer, deadline);
  }
  if (run.verdict == Verdict::accepted) return data;
  if (run.verdict == Verdict::judge_error) throw grade::ToolFailure{run.cause, run.message};
  const std::string name = problem.reference->filename().string();
  throw grade::ToolFailure{
      run.verdict == Verdict::wrong_answer
          ? fmt::format("{} rejects the reference {}", judged_by(problem.comparison), name)
          : fmt::format("the reference {} gets {}", name, code_of(run.verdict)),
      run.message};
}

}  // namespace judge::explain
