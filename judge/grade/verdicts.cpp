#include "grade/verdicts.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <csignal>

#include "compare/compare.hpp"
#include "course/case_data.hpp"
#include "support/text.hpp"

namespace judge::grade {
namespace {

using sandbox::Ending;

// Keeps the end of standard error, where the reason for a crash follows any debug output.
Excerpt end_of(const std::string& errors) {
  constexpr std::size_t kept = 2048;
  std::size_t start = errors.size() > kept ? errors.size() - kept : 0;
  const auto next_line = errors.find('\n', start);
  if (start > 0 && next_line < errors.size() - 1) start = next_line + 1;
  const auto before = std::string_view{errors}.substr(0, start);
  return {.text = errors.substr(start),
          .first_line = 1 + static_cast<std::uint64_t>(std::ranges::count(before, '\n')),
          .first_column = start - before.rfind('\n'),
          .total_bytes = errors.size()};
}

// A file that is not text is listed with its size alone.
std::map<std::string, Excerpt> first_files(const FileSet& files) {
  constexpr std::size_t most_files = 5;
  std::map<std::string, Excerpt> excerpts;
  for (const auto& [name, content] : files) {
    if (excerpts.size() == most_files) break;
    excerpts[name] = course::is_text(content)
                         ? compare::excerpt_of(content)
                         : Excerpt{.total_bytes = content.size(), .cut_after = true};
  }
  return excerpts;
}

}  // namespace

bool is_near_miss(const sandbox::Outcome& outcome, const Limits& limits) {
  return outcome.ending == Ending::time_limit && outcome.usage.cpu <= limits.time * 11 / 10;
}

bool died_of_exception(const sandbox::Outcome& outcome) {
  if (outcome.ending != Ending::exited || outcome.exit_code > 1) return false;
  return std::ranges::any_of(split_lines(outcome.errors), [&](std::string_view line) {
    return line.starts_with("Exception in thread ") ||
           (line.starts_with("thread '<unnamed>'") && contains(line, " panicked at ")) ||
           (outcome.exit_code == 1 && line == "Traceback (most recent call last):");
  });
}

std::optional<CaseRun> fault_of(const sandbox::Outcome& outcome, const Limits& limits,
                                std::optional<int> exit_code) {
  const auto fault = [](Verdict verdict, std::string message) {
    return CaseRun{.verdict = verdict, .message = std::move(message)};
  };
  if (outcome.ending == Ending::time_limit) {
    return fault(Verdict::time_limit,
                 fmt::format("used more than {} of CPU time", to_string(limits.time)));
  }
  if (outcome.ending == Ending::idle_limit) {
    return fault(Verdict::time_limit, fmt::format("was still waiting, not computing, after {}",
                                                  to_string(outcome.usage.wall)));
  }
  if (outcome.huge_arrays) {
    return fault(Verdict::memory_limit,
                 fmt::format("its global arrays are far larger than {}", to_string(limits.memory)));
  }
  if (outcome.ending == Ending::memory_limit) {
    return fault(Verdict::memory_limit,
                 fmt::format("needed more than {} of memory{}", to_string(limits.memory),
                             outcome.stack_overflow ? ": a stack overflow" : ""));
  }
  if (outcome.ending == Ending::output_limit) {
    return fault(Verdict::output_limit, sandbox::describe(outcome.excess, limits.output));
  }
  if (exit_code && outcome.ending == Ending::exited) {
    if (outcome.exit_code != *exit_code) {
      return fault(Verdict::wrong_answer,
                   fmt::format("expected the exit code {}, got {}", *exit_code, outcome.exit_code));
    }
    // Python and Java exit with 1 when they crash, and a crash must not pass for that answer.
    if (*exit_code != 1 || !died_of_exception(outcome)) return std::nullopt;
    return fault(Verdict::runtime_error, "ended with an uncaught exception");
  }
  if (!outcome.succeeded()) return fault(Verdict::runtime_error, sandbox::describe(outcome));
  return std::nullopt;
}

CaseRun judge_dialogue(const sandbox::Dialogue& dialogue, const CaseRun& interactor_verdict,
                       const Limits& limits) {
  const auto& interactor = dialogue.interactor;
  // Credit, whole or in part, goes only to a program that also ends normally.
  if (dialogue.interactor_ended_first && interactor_verdict.credit == 0) return interactor_verdict;
  // The interactor may wait longer than the submission, so if both timed out, it is the one that
  // hung.
  const bool hung =
      interactor.ending == Ending::time_limit || interactor.ending == Ending::idle_limit;
  if (hung && dialogue.submission.ending == Ending::idle_limit) return interactor_verdict;
  if (auto fault = fault_of(dialogue.submission, limits)) return *fault;
  if (interactor.signal == SIGPIPE) {
    return {.verdict = Verdict::wrong_answer, .message = "ended before the dialogue was over"};
  }
  return interactor_verdict;
}

std::shared_ptr<const Evidence> gather_evidence(const CaseData& data,
                                                const sandbox::Outcome& outcome,
                                                const std::optional<Difference>& difference) {
  const auto focus = difference.value_or(Difference{});
  // A stopped program's output ends at an arbitrary byte, so its digest would mean nothing.
  const bool complete = outcome.ending == Ending::exited || outcome.ending == Ending::signalled;
  return std::make_shared<const Evidence>(Evidence{
      .input = compare::excerpt_of(data.input),
      .expected = compare::excerpt_of(data.answer, focus.expected),
      .output = compare::excerpt_of(outcome.output, focus.output),
      .errors = end_of(outcome.errors),
      .difference = difference,
      .output_digest = complete ? outcome.output.digest() : "",
      .signal = outcome.signal,
      .exit_code = outcome.exit_code,
      .idle = outcome.ending == Ending::idle_limit,
      .stack_overflow = outcome.stack_overflow,
      .huge_arrays = outcome.huge_arrays,
      .args = data.args,
      .files = first_files(data.files),
      .pattern = data.matches.value_or(""),
      .input_name = data.io.input,
      .output_name = data.io.output,
  });
}

}  // namespace judge::grade
