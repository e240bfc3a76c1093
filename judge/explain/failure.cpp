#include "explain/failure.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "explain/stress/stress.hpp"
#include "grade/solution.hpp"
#include "grade/submission.hpp"
#include "grade/under_sanitizers.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

using namespace std::literals;

// An input to run the program on under the sanitizers, and the verdict that it got there before.
struct Rerun {
  grade::CaseData data{};
  Verdict verdict = Verdict::accepted;
  std::string label{};  // "set/name", or empty for the counterexample.
};

// Without a counterexample, cases that passed are rerun too. A bad memory access can be harmless on
// a visible case and still be the reason why a hidden one fails.
std::vector<Rerun> reruns_for(const grade::PreparedProblem& prepared,
                              const SubmissionResult& result,
                              const std::optional<Failure>& failure) {
  constexpr std::size_t most_cases = 12;
  std::vector<Rerun> reruns;
  if (failure) reruns.push_back({failure->data, failure->run.verdict});
  auto cases = visible_failures(prepared, result);
  for (const grade::PreparedCase& item : prepared.cases()) {
    const bool passed = result.cases[item.position].verdict == Verdict::accepted;
    if (!failure && passed && !is_secret(*item.set)) cases.push_back(&item);
  }
  std::erase_if(cases, [&](const grade::PreparedCase* item) {
    return !item->data.runs_program() ||
           result.cases[item->position].verdict == Verdict::compile_error;
  });
  cases.resize(std::min(cases.size(), most_cases));
  for (const grade::PreparedCase* item : cases) {
    reruns.push_back(
        {item->data, result.cases[item->position].verdict, item->label(Secrecy::keep)});
  }
  return reruns;
}

Finding finding_of(const grade::FaultyLine& fault, const toolchain::Source& source,
                   const Rerun& rerun) {
  const std::string file = fault.file == source.file_name ? "" : fault.file;
  return {.line = fault.line,
          .text = fmt::format("line {}{} {}{}", fault.line,
                              file.empty() ? "" : " of " + printable(file), fault.words,
                              rerun.label.empty() ? "" : " (case " + rerun.label + ")"),
          .file = file};
}

std::optional<Finding> find_fault(grade::Workspace& workspace, grade::PreparedProblem& prepared,
                                  const toolchain::Source& source, const Limits& limits,
                                  const std::vector<Rerun>& reruns) {
  if (reruns.empty() || !workspace.toolchain.language(source.language).has_sanitizers()) return {};
  grade::Solution solution{workspace, prepared.tools(), source, toolchain::BuildMode::sanitized};
  // Only the runs count against this, since a build cannot be cut short.
  Duration left = reruns.front().verdict == Verdict::time_limit ? 2s : 5s;
  for (const Rerun& rerun : reruns) {
    const grade::Harness* harness = rerun.data.harness.get();
    solution.build(harness);
    const auto deadline = Deadline::after(left);
    const auto ended =
        solution.run_unjudged(rerun.data, grade::with_room_for_sanitizers(limits), deadline);
    left = deadline.left();
    if (!ended) continue;
    const std::string& errors = ended->outcome.errors;
    // The sanitizers make stack frames larger, so they can overflow a stack that really had room.
    const bool had_room =
        rerun.verdict == Verdict::accepted || rerun.verdict == Verdict::wrong_answer;
    if (had_room && contains(errors, "AddressSanitizer: stack-overflow")) continue;
    const auto fault = grade::read_sanitizer_report(
        errors, grade::own_sources_of(workspace, grade::with_harness(source, harness)));
    if (fault) return finding_of(*fault, source, rerun);
    if (rerun.verdict == Verdict::memory_limit || rerun.verdict == Verdict::output_limit) break;
  }
  return {};
}

void note_incomplete(const InputPool& pool, SubmissionResult& result, const std::exception& error) {
  if (!result.search) result.search = {.seed = pool.seed()};
  result.search->note = fmt::format("The explanation is incomplete: {}.", error.what());
}

// The sanitizers do not need the generator or the reference, so they still run if one is broken.
std::optional<Failure> search_if_possible(InputPool& pool, const Submission& submission,
                                          SubmissionResult& result) {
  try {
    return stress(pool, submission, result);
  } catch (const grade::ToolFailure& error) {
    note_incomplete(pool, result, error);
    return {};
  }
}

}  // namespace

void explain_failure(InputPool& pool, const Submission& submission, SubmissionResult& result) {
  grade::Workspace& workspace = pool.workspace();
  grade::PreparedProblem& prepared = pool.prepared();
  try {
    const auto source = grade::source_of(workspace, prepared.problem(), submission);
    if (!source || result.cases.empty() || result.verdict == Verdict::judge_error) return;
    // If only some cases did not compile, the others can still be run again.
    const auto failure = result.verdict == Verdict::compile_error
                             ? std::nullopt
                             : search_if_possible(pool, submission, result);
    result.finding = find_fault(workspace, prepared, *source, result.limits,
                                reruns_for(prepared, result, failure));
  } catch (const OutOfTime&) {
    // The sanitizers found nothing in the time that they had.
    return;
  } catch (const std::exception& error) {
    note_incomplete(pool, result, error);
  }
}

}  // namespace judge::explain
