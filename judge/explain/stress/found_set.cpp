#include "explain/stress/found_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "course/writer.hpp"
#include "explain/stress/reference_answer.hpp"
#include "grade/prepared_problem.hpp"
#include "support/text.hpp"

namespace judge::explain {

std::string name_for_input(const Blob& input) {
  constexpr std::size_t longest_quoted = 24;
  const std::string text = input.text();
  std::vector<std::string> lines;
  for (const std::string_view line : split_lines(trim(text))) lines.emplace_back(trim(line));
  const std::string brief = join(lines, " / ");
  if (brief.empty()) return "an empty input";
  if (brief.size() <= longest_quoted && printable(brief) == brief) return "the input " + brief;
  return fmt::format("an input of {} line{}", lines.size(), lines.size() == 1 ? "" : "s");
}

std::optional<std::string> reason_not_to_save(grade::Workspace& workspace,
                                              grade::PreparedProblem& prepared,
                                              const std::string& set, const Blob& input) {
  const auto& sets = prepared.problem().sets;
  const auto existing = std::ranges::find(sets, set, &TestSet::name);
  const TestSet new_set;
  const TestSet& target = existing == sets.end() ? new_set : *existing;
  if (std::ranges::count(sets, target.checker_args, &TestSet::checker_args) == 0) {
    return fmt::format("every set has checker_args, and a new set {} would have none", set);
  }
  if (std::ranges::count(sets, target.full_score, &TestSet::full_score) == 0) {
    return fmt::format("every set has a full_score, and a new set {} would have none", set);
  }
  if (!target.provided.empty()) {
    return fmt::format("the set {} provides files of its own, which the search did not use", set);
  }
  try {
    if (prepared.tools().reason_to_reject(input, target.validator_args)) {
      return fmt::format("the validator rejects it with the validator_args of the set {}{}", set,
                         target.validator_args.empty() ? ", which has none" : "");
    }
    with_accepted_answer(workspace, prepared, grade::case_of(prepared.problem(), target, input));
    return {};
  } catch (const grade::ToolFailure& failure) {
    return fmt::format("with the arguments of the set {}, {}", set, failure.what());
  }
}

Saved save_counterexamples(grade::Workspace& workspace, const Problem& problem,
                           const std::vector<SubmissionResult>& results) {
  const auto has_one = [&](const SubmissionResult& result) {
    return result.problem == problem.id && result.counterexample;
  };
  if (std::ranges::none_of(results, has_one)) return {};
  grade::PreparedProblem prepared{workspace, problem};
  std::set<Digest> inputs;
  for (const grade::PreparedCase& item : prepared.cases()) inputs.insert(item.data.input.digest());
  Saved saved;
  std::vector<Case> cases;
  for (const SubmissionResult& result : results) {
    if (!has_one(result)) continue;
    const Blob input = Blob::from_text(result.counterexample->input);
    if (!inputs.insert(input.digest()).second) continue;
    if (auto reason = reason_not_to_save(workspace, prepared, "found", input)) {
      saved.refusals.push_back(std::move(*reason));
    } else {
      cases.push_back({.name = name_for_input(input), .input = input});
    }
  }
  if (cases.empty()) return saved;
  const auto appended = course::append_cases(problem, "found", cases, course::Visibility::as_it_is,
                                             workspace.course.encoding);
  saved.file = appended.file;
  for (const auto& name : appended.names) {
    if (name) saved.names.push_back(*name);
  }
  return saved;
}

}  // namespace judge::explain
