#include "explain/hints/hints.hpp"

#include <algorithm>
#include <span>

#include "explain/hints/evidence_by_file.hpp"
#include "explain/hints/graded_work.hpp"
#include "explain/hints/rules.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

constexpr std::size_t most_hints = 3;

using Rule = std::optional<Hint> (*)(const HintContext&);
using CaseRule = std::optional<Hint> (*)(const HintContext&, const CaseResult&);
using Contexts = std::vector<HintContext>;

// For a compile error. Every rule that applies gives a hint.
constexpr Rule compile_rules[] = {hint_visual_studio, hint_missing_include, hint_replaced_file,
                                  hint_name_clash};
// For a compile error that none of the rules above explains. The first that applies gives the hint.
constexpr Rule fallback_compile_rules[] = {hint_huge_arrays, hint_known_error,
                                           hint_undeclared_function};
// For a program that ran, in a problem with files or without. The first that applies gives the only
// hint, since such a mistake causes many kinds of failure.
constexpr Rule rules_with_files[] = {hint_wrong_path, hint_ignores_io};
constexpr Rule rules_without_files[] = {hint_opens_file};
// For a program that ran, as a whole. Every rule that applies gives a hint.
constexpr Rule program_rules[] = {hint_waiting};
// For each visible case that failed, by its verdict. The first that applies gives the case's hint.
constexpr CaseRule wrong_answer_rules[] = {
    hint_second_scanner, hint_undefined_function, hint_dead_thread, hint_returns_nothing,
    hint_unclosed_file,  hint_almost_right,       hint_prompt};
constexpr CaseRule other_failure_rules[] = {hint_second_scanner, hint_undefined_function,
                                            hint_from_warning, hint_crash};

void add_hint(std::vector<Hint>& hints, std::optional<Hint> hint) {
  if (!hint || hints.size() == most_hints || std::ranges::count(hints, hint->id, &Hint::id) > 0)
    return;
  hints.push_back(std::move(*hint));
}

std::optional<Hint> first_hint(std::span<const Rule> rules, const Contexts& files) {
  for (const Rule rule : rules) {
    for (const HintContext& file : files) {
      if (auto hint = rule(file)) return hint;
    }
  }
  return std::nullopt;
}

void add_compile_hints(std::vector<Hint>& hints, const Contexts& files) {
  std::vector<Hint> found;
  for (const Rule& rule : compile_rules) add_hint(found, first_hint({&rule, 1}, files));
  if (found.empty()) add_hint(found, first_hint(fallback_compile_rules, files));
  for (Hint& hint : found) add_hint(hints, std::move(hint));
}

std::optional<Hint> hint_for_case(const Contexts& files, const CaseResult& failure) {
  using Rules = std::span<const CaseRule>;
  std::vector<std::string_view> names;
  names.reserve(files.size());
  for (const HintContext& file : files) names.push_back(file.file_name);
  const auto first = file_that_failed(failure.evidence->errors.text, names);
  const bool wrong_answer = failure.verdict == Verdict::wrong_answer;
  for (const CaseRule rule :
       wrong_answer ? Rules{wrong_answer_rules} : Rules{other_failure_rules}) {
    for (std::size_t tried = 0; tried < files.size(); ++tried) {
      if (auto hint = rule(files[(first + tried) % files.size()], failure)) return hint;
    }
  }
  return std::nullopt;
}

void add_run_hints(std::vector<Hint>& hints, const Contexts& files, Verdict verdict,
                   bool uses_files) {
  using Rules = std::span<const Rule>;
  auto only = verdict == Verdict::memory_limit ? hint_huge_arrays(files.front()) : std::nullopt;
  if (!only)
    only = first_hint(uses_files ? Rules{rules_with_files} : Rules{rules_without_files}, files);
  if (only) return add_hint(hints, std::move(only));

  for (const Rule& rule : program_rules) add_hint(hints, first_hint({&rule, 1}, files));
  for (const auto* failure : files.front().failures) {
    if (hints.size() == most_hints) break;
    add_hint(hints, hint_for_case(files, *failure));
  }
}

}  // namespace

std::vector<Hint> hints_for(const Problem& problem, const SubmissionResult& result,
                            const toolchain::Toolchain& toolchain) {
  if (!is_rejection(result.verdict) || result.verdict == Verdict::missing) return {};
  // A file with an unknown extension has no language.
  GradedWork work{
      problem, result,
      result.language.empty() ? toolchain::Language{} : toolchain.language(result.language)};
  std::vector<Hint> hints;
  if (result.cases.empty()) {
    add_compile_hints(hints, work.contexts(result.compile_log));
    return hints;
  }
  std::string_view last_log;
  for (const CaseResult& run : result.cases) {
    if (run.verdict != Verdict::compile_error || !run.evidence || hints.size() == most_hints)
      continue;
    const std::string& log = run.evidence->errors.text;
    if (log != last_log) add_compile_hints(hints, work.contexts(log));
    last_log = log;
  }
  if (!work.any_run_failed()) return hints;
  add_run_hints(hints, work.contexts(result.compile_log), result.verdict, work.uses_files());
  return hints;
}

}  // namespace judge::explain
