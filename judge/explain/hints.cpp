#include "explain/hints.hpp"

#include <algorithm>

#include "explain/hint_rules.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

constexpr std::size_t most_hints = 3;

void gather_cases(Clues& clues, const Problem& problem, const SubmissionResult& result) {
  for (const auto& run : result.cases) {
    if (run.verdict == Verdict::accepted) ++clues.cases_passed;
    if (!is_failure(run.verdict) || !run.evidence) continue;
    const auto set = std::ranges::find(problem.sets, run.set, &TestSet::name);
    if (set != problem.sets.end() && !set->hidden) clues.failures.push_back(&run);
  }
}

void add_hint(std::vector<Hint>& hints, std::optional<Hint> hint) {
  if (!hint || std::ranges::count(hints, hint->id, &Hint::id) > 0) return;
  hints.push_back(std::move(*hint));
}

std::vector<Hint> compile_hints(const Clues& clues) {
  std::vector<Hint> hints;
  add_hint(hints, hint_visual_studio(clues));
  add_hint(hints, hint_missing_include(clues));
  add_hint(hints, hint_name_clash(clues));
  if (hints.empty()) add_hint(hints, hint_compile_slip(clues));
  return hints;
}

std::optional<Hint> hint_for_case(const Clues& clues, const CaseResult& failure) {
  if (failure.verdict != Verdict::wrong_answer) {
    if (auto hint = hint_warned_of(clues, failure)) return hint;
    return hint_crash(clues, failure);
  }
  if (auto hint = hint_dead_thread(clues, failure)) return hint;
  return hint_near_miss(clues, failure);
}

std::vector<Hint> run_hints(const Clues& clues) {
  // A program without its input goes wrong in many ways, and the others would only distract.
  if (auto hint = hint_opens_file(clues)) return {std::move(*hint)};
  std::vector<Hint> hints;
  add_hint(hints, hint_waiting(clues));
  for (const auto* failure : clues.failures) {
    if (hints.size() == most_hints) break;
    add_hint(hints, hint_for_case(clues, *failure));
  }
  return hints;
}

}  // namespace

std::string mention(std::string_view text) {
  const auto line = trim(text).substr(0, trim(text).find('\n'));
  const auto shown = clip(line, 40);
  return printable(shown) + (shown.size() < line.size() ? "..." : "");
}

std::string_view text_after(std::string_view text, std::string_view marker,
                            std::string_view stops) {
  const auto at = text.find(marker);
  if (at == std::string_view::npos) return {};
  text.remove_prefix(at + marker.size());
  return text.substr(0, text.find_first_of(stops));
}

std::vector<Hint> hints_for(const Problem& problem, const SubmissionResult& result) {
  if (!is_failure(result.verdict) || result.verdict == Verdict::judge_error ||
      result.verdict == Verdict::missing) {
    return {};
  }
  const auto dialect = dialect_of(result.language);
  const Code code{dialect ? std::string_view{result.source} : "", dialect.value_or(Dialect::c)};
  // Compilers quote names in the style of their locale.
  const auto log = replace_all(replace_all(result.compile_log, "‘", "'"), "’", "'");
  Clues clues{.code = code,
              .language = result.language,
              .file_name = result.file_name,
              .compile_log = log,
              .interactive = problem.comparison.interactor.has_value()};
  gather_cases(clues, problem, result);
  if (result.verdict == Verdict::memory_limit) {
    if (auto hint = hint_huge_arrays(clues)) return {std::move(*hint)};
  }
  return result.verdict == Verdict::compile_error ? compile_hints(clues) : run_hints(clues);
}

}  // namespace judge::explain
