#include "explain/explain.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "explain/sanitizer_report.hpp"
#include "explain/stress.hpp"
#include "grade/cutoff.hpp"
#include "grade/grader.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

using namespace std::literals;

// The same explanation every time, so that feedback does not change when a class is graded again.
constexpr std::uint32_t explain_seed = 1;

struct Rerun {
  grade::Question question{};
  Verdict verdict = Verdict::accepted;
  std::string label{};  // Of a case; empty for the counterexample.
};

// A fault may do no harm on a visible case and still be what fails a hidden one.
std::vector<Rerun> reruns_for(const grade::Exam& exam, const SubmissionResult& result,
                              const std::optional<Failure>& failure) {
  constexpr std::size_t most_cases = 12;
  std::vector<Rerun> reruns;
  if (failure) reruns.push_back({failure->question, failure->attempt.verdict});
  auto cases = visible_failures(exam, result);
  for (std::size_t i = 0; i < result.cases.size() && !failure; ++i) {
    if (!exam.cases()[i].set->hidden && result.cases[i].verdict == Verdict::accepted)
      cases.push_back(i);
  }
  cases.resize(std::min(cases.size(), most_cases));
  for (const std::size_t i : cases) {
    const CaseResult& item = result.cases[i];
    reruns.push_back({exam.cases()[i].question, item.verdict, item.set + "/" + item.name});
  }
  return reruns;
}

// Standard error of a run under the sanitizers, which need more time and memory.
std::string errors_under_sanitizers(grade::Workspace& workspace, grade::Exam& exam,
                                    const toolchain::Program& program, Limits limits,
                                    const grade::Question& question) {
  limits.time *= 5;
  limits.memory.count = 2 * limits.memory.count + mebibytes(256).count;
  if (exam.problem().comparison.interactor) {
    const auto attempt =
        exam.examiner().attempt(program, limits, question, sandbox::Role::sanitized);
    return attempt.evidence ? attempt.evidence->errors.text : "";
  }
  auto request = program.request(sandbox::Role::sanitized, limits);
  request.input = question.input;
  auto outcome = workspace.workers.run(request);
  program.interpret(outcome);
  return outcome.errors;
}

std::optional<Finding> find_fault(grade::Workspace& workspace, grade::Exam& exam,
                                  const toolchain::Source& source, const Limits& limits,
                                  const std::vector<Rerun>& reruns) {
  if (reruns.empty() || (source.language != "c" && source.language != "cpp")) return {};
  const auto program = workspace.build(source, toolchain::Flavour::sanitized).program;
  if (!program) return {};
  const std::string text = toolchain::source_text(source.content);
  const bool only_slow = reruns.front().verdict == Verdict::time_limit;
  const grade::Cutoff cutoff{Deadline::after(only_slow ? 2s : 5s).moment()};
  for (const Rerun& rerun : reruns) {
    const std::string errors =
        errors_under_sanitizers(workspace, exam, *program, limits, rerun.question);
    // Frames are larger here, so a recursion that had room in the real run may have none.
    const bool had_room =
        rerun.verdict == Verdict::accepted || rerun.verdict == Verdict::wrong_answer;
    if (had_room && contains(errors, "AddressSanitizer: stack-overflow")) continue;
    auto finding = read_sanitizer_report(errors, source.file_name, text);
    if (finding && !rerun.label.empty()) finding->text += fmt::format(" (case {})", rerun.label);
    if (finding) return finding;
    if (rerun.verdict == Verdict::memory_limit || rerun.verdict == Verdict::output_limit) break;
  }
  return {};
}

void note_incomplete(SubmissionResult& result, const std::exception& error) {
  if (!result.search) result.search = {.seed = explain_seed};
  result.search->note = fmt::format("The explanation is incomplete: {}.", error.what());
}

// The sanitizers have no need of a generator or reference, so a broken one must not stop them.
std::optional<Failure> search_if_possible(grade::Workspace& workspace, grade::Exam& exam,
                                          const Submission& submission, SubmissionResult& result) {
  try {
    InputPool pool{workspace, exam, explain_seed};
    return stress(pool, submission, result);
  } catch (const grade::ToolFailure& error) {
    note_incomplete(result, error);
    return {};
  }
}

}  // namespace

void explain_failure(grade::Workspace& workspace, grade::Exam& exam, const Submission& submission,
                     SubmissionResult& result) {
  try {
    const auto source = grade::source_of(workspace, exam.problem(), submission);
    if (!source || result.cases.size() != exam.cases().size() ||
        result.verdict == Verdict::judge_error || result.verdict == Verdict::compile_error) {
      return;
    }
    const auto failure = search_if_possible(workspace, exam, submission, result);
    result.finding =
        find_fault(workspace, exam, *source, result.limits, reruns_for(exam, result, failure));
  } catch (const grade::OutOfTime&) {
    // The sanitizers found nothing in the time that they had.
    return;
  } catch (const std::exception& error) {
    note_incomplete(result, error);
  }
}

}  // namespace judge::explain
