#include "grade/runtime_check.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace judge::grade {
namespace {

// A course's flags may link every program to code of its own, which the sample does not fit.
std::shared_ptr<const toolchain::Program> sample_program(Workspace& workspace,
                                                         const std::string& language) {
  if (workspace.toolchain.language(language).sample.empty()) return nullptr;
  try {
    return workspace.build(workspace.toolchain.sample(language)).program;
  } catch (const JudgeError&) {
    return nullptr;
  }
}

bool has_own_run_command(const Course& course, const std::string& language) {
  const auto settings = course.languages.find(language);
  return settings != course.languages.end() && settings->second.run;
}

}  // namespace

void check_runtime(Workspace& workspace, const Problem& problem, const std::string& language,
                   const Limits& limits, const std::string& errors) {
  // The course's own command may call a function that the sample lacks. Then a reference in the
  // language shows that it works. Without one, the sample has to fail in the very same way.
  const bool own_command = has_own_run_command(workspace.course, language);
  if (own_command && problem.reference &&
      workspace.toolchain.course_source(*problem.reference).language == language) {
    return;
  }
  const auto sample = sample_program(workspace, language);
  if (!sample) return;
  auto request = sample->request(sandbox::Role::submission, limits);
  request.input = Blob::from_text("1 2\n");
  auto outcome = workspace.runners.run(std::move(request));
  sample->interpret(outcome);
  // Slowness says nothing about whether the runtime can start.
  if (outcome.succeeded() || outcome.ending == sandbox::Ending::time_limit) return;
  if (own_command && (outcome.errors.empty() || outcome.errors != errors)) return;
  const std::string said{trim(clip(outcome.errors + outcome.output.slice(0, 300), 300))};
  throw JudgeError{fmt::format(
      "even a correct {} program {} here, with {} of memory; check the memory limit, the course's "
      "flags and `judge doctor`{}{}",
      workspace.toolchain.language(language).name, sandbox::describe(outcome),
      to_string(limits.memory), said.empty() ? "" : ": ", printable(said))};
}

}  // namespace judge::grade
