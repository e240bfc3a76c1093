#include "author/constant_output.hpp"

#include <algorithm>
#include <atomic>
#include <map>
#include <unordered_map>
#include <utility>
#include <vector>

#include "grade/score.hpp"
#include "grade/written_files.hpp"

namespace judge::author {
namespace {

// Each try may run a checker on every case.
constexpr std::size_t most_answers_tried = 4;

// All that some cases ask of a program.
struct CommonAnswer {
  Blob text;
  int exit_code = 0;
  FileSet written{};
  bool secret = true;
  std::map<const TestSet*, double> cases{};  // The weight of those in each set.

  // The weight that it earns from those cases.
  [[nodiscard]] double weight() const {
    double sum = 0;
    for (const auto& [set, own] : cases) {
      double all = 0;
      for (const Case& one : set->cases) all += one.is_void() ? 0 : one.weight;
      if (all == 0 || (set->scoring == TestSet::Scoring::all && own < all)) continue;
      sum += set->weight * own / all;
    }
    return sum;
  }
};

// A case with a pattern keeps no answer, so the reference gives one again.
Blob answer_of(const grade::PreparedCase& item, grade::PreparedProblem& prepared) {
  const bool has_none = item.written->matches && prepared.problem().reference;
  try {
    return has_none ? prepared.tools().answered(item.data).answer : item.data.answer;
  } catch (const grade::ToolFailure&) {
    return {};  // The check of the reference reports this, without quoting a hidden case.
  }
}

std::vector<CommonAnswer> answers_worth_most(grade::PreparedProblem& prepared, Secrecy secrecy) {
  std::vector<CommonAnswer> answers;
  std::unordered_map<Digest, std::size_t> index_of;
  for (const auto& item : prepared.cases()) {
    if (!item.data.runs_program() || item.written->unit) continue;
    const grade::CaseData& data = item.data;
    const Blob text = answer_of(item, prepared);
    const int exit_code = data.exit_code.value_or(0);
    const auto [known, is_new] =
        index_of.emplace(key_of(text.digest(), exit_code, data.written.digest()), answers.size());
    if (is_new) answers.push_back({text, exit_code, data.written});
    CommonAnswer& answer = answers[known->second];
    answer.secret = answer.secret && is_secret(*item.set, secrecy);
    answer.cases[item.set] += item.written->weight;
  }
  std::vector<std::pair<double, std::size_t>> order;
  order.reserve(answers.size());
  for (const CommonAnswer& answer : answers) order.emplace_back(-answer.weight(), order.size());
  std::ranges::sort(order);
  order.resize(std::min(order.size(), most_answers_tried));
  std::vector<CommonAnswer> best;
  best.reserve(order.size());
  for (const auto& [weight, index] : order) best.push_back(answers[index]);
  return best;
}

// Such a program uses nothing that is forbidden, and nothing that is required.
grade::CaseRun run_of(const CommonAnswer& answer, const grade::PreparedCase& item,
                      grade::ProblemTools& tools) {
  const grade::CaseData& data = item.data;
  if (!data.runs_program() && data.source_rule.require.empty()) {
    return {.verdict = Verdict::accepted, .credit = 1};
  }
  if (!data.runs_program() || item.written->unit ||
      data.exit_code.value_or(0) != answer.exit_code ||
      grade::find_wrong_file(tools.comparison_of(data), data.written, answer.written)) {
    return {.verdict = Verdict::wrong_answer};
  }
  return tools.judge_output(data, answer.text);
}

// It has no score if the checker fails on this output, just as a submission would have none.
SubmissionResult result_of_printing(const CommonAnswer& answer, grade::Workspace& workspace,
                                    grade::PreparedProblem& prepared) {
  SubmissionResult result;
  for (const auto& set : prepared.problem().sets) {
    for (const Case& one : set.cases) {
      result.cases.push_back({.set = set.name, .weight = one.weight, .voided = one.is_void()});
    }
  }
  std::atomic<bool> failed = false;
  workspace.workers.for_each(prepared.cases().size(), [&](std::size_t index) {
    if (failed) return;
    const auto& item = prepared.cases()[index];
    const auto run = run_of(answer, item, prepared.tools());
    result.cases[item.position].credit = run.credit;
    if (run.verdict == Verdict::judge_error) failed = true;
  });
  result.verdict = failed ? Verdict::judge_error : Verdict::wrong_answer;
  grade::score(prepared.problem(), result);
  return result;
}

}  // namespace

std::optional<ConstantOutput> best_constant_output(grade::Workspace& workspace,
                                                   grade::PreparedProblem& prepared,
                                                   Secrecy secrecy) {
  const auto is_unit_test = [](const auto& item) { return item.written->unit.has_value(); };
  const auto& cases = prepared.cases();
  if (prepared.problem().comparison.interactor ||
      (!cases.empty() && std::ranges::all_of(cases, is_unit_test))) {
    return std::nullopt;
  }
  auto answers = answers_worth_most(prepared, secrecy);
  answers.push_back({.text = {}, .secret = false});
  std::optional<ConstantOutput> best;
  for (const auto& answer : answers) {
    const auto result = result_of_printing(answer, workspace, prepared);
    if (!result.score || (best && *result.score <= best->score)) continue;
    best = {.score = *result.score, .max_score = result.max_score};
    if (answer.secret) continue;
    best->output = answer.text;
    best->exit_code = answer.exit_code;
    for (const auto& [name, content] : answer.written) best->files.push_back(name);
  }
  return best;
}

}  // namespace judge::author
