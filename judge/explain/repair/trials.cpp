#include "explain/repair/trials.hpp"

#include <algorithm>

#include "explain/repair/edits/output_difference.hpp"
#include "grade/fingerprint.hpp"

namespace judge::explain {
namespace {

using namespace std::literals;

bool ran_to_its_end(Verdict verdict) {
  return verdict == Verdict::accepted || verdict == Verdict::wrong_answer ||
         verdict == Verdict::runtime_error;
}

// The excerpt, from the line of the difference if much comes before that.
std::string near_difference(const Excerpt& excerpt, std::uint64_t line) {
  constexpr std::size_t longest_start = 200;
  std::size_t start = 0;
  for (auto at = excerpt.first_line; at < line; ++at) start = excerpt.text.find('\n', start) + 1;
  return excerpt.text.substr(start > longest_start ? start : 0);
}

}  // namespace

Trials::Trials(InputPool& pool, const SubmissionResult& graded, Budget& budget)
    : pool_{pool},
      budget_{budget},
      language_{pool.workspace().toolchain.language(graded.language)},
      limits_{graded.limits},
      start_time_{language_.allowance.start_time} {
  constexpr std::uint64_t largest_input = 20 << 10;
  std::vector<const grade::PreparedCase*> visible;
  for (const grade::PreparedCase& item : pool.prepared().cases()) {
    if (is_secret(*item.set) || !item.data.runs_program()) continue;
    visible.push_back(&item);
    const CaseResult& result = graded.cases[item.position];
    if (ran_to_its_end(result.verdict)) start_time_ = std::min(start_time_, result.usage.cpu);
  }
  std::ranges::stable_sort(visible, {}, [](const auto* item) { return item->data.input.size(); });
  const std::size_t most_failed = starts_quickly() ? 16 : 6;
  const std::size_t most_others = starts_quickly() ? 100 : 10;
  std::vector<const grade::PreparedCase*> chosen;
  std::size_t failed = 0;
  for (const auto* item : visible) {
    const bool is_small = item->data.input.size() <= largest_input;
    if (is_rejection(graded.cases[item->position].verdict)) {
      if (failed > 0 && (!is_small || failed == most_failed)) continue;
      ++failed;
    } else if (!is_small || chosen.size() - failed == most_others) {
      continue;
    }
    chosen.push_back(item);
  }
  cases_.resize(chosen.size());
  pool.workspace().workers.for_each(chosen.size(), [&](std::size_t index) {
    const CaseResult& result = graded.cases[chosen[index]->position];
    cases_[index] = {chosen[index]->data,
                     limits_for(chosen[index]->data, result.verdict, result.usage)};
  });
}

// A build without optimisation, or one that Python traces, may be ten times as slow. A program that
// failed may have stopped early or never, so then the reference's time counts too.
Limits Trials::limits_for(const grade::CaseData& data, Verdict verdict, Usage usage) const {
  constexpr Bytes room_for_debugging = kibibytes(256);
  Duration time = 10ms + 3 * start_time_;
  if (ran_to_its_end(verdict)) time += 10 * (usage.cpu - start_time_);
  grade::ProblemTools& tools = pool_.prepared().tools();
  const auto& reference = tools.problem().reference;
  if (verdict != Verdict::accepted && reference) {
    const auto run = tools.run_case(*tools.program(*reference, data.harness.get()),
                                    tools.limits_of(*reference), data, budget_.next_step());
    const int start_cost =
        pool_.workspace().toolchain.language(tools.source_of(*reference).language).start_cost;
    time += run.usage.cpu * (start_cost == 1 ? 10 * std::min(language_.start_cost, 5) : 3);
  } else if (!ran_to_its_end(verdict)) {
    time += limits_.time / 20;
  }
  Limits limits = limits_;
  limits.time =
      std::min<Duration>(std::max<Duration>(time, 2 * language_.allowance.start_time), limits.time);
  if (!tools.problem().comparison.interactor)
    limits.extra_idle = 100ms + 2 * (usage.wall - usage.cpu) * ran_to_its_end(verdict);
  if (data.writes.empty()) {
    limits.output =
        std::min(limits.output, Bytes{4 * data.answer.size() + room_for_debugging.count});
  }
  return limits;
}

bool Trials::can_instrument() const {
  return language_.family != syntax::Family::python ||
         std::ranges::none_of(cases_, [](const TrialCase& one) { return one.data.has_code(); });
}

std::size_t Trials::add(const Failure& failure) {
  const Digest digest = grade::fingerprint(failure.data);
  for (std::size_t index = 0; index < cases_.size(); ++index) {
    if (grade::fingerprint(cases_[index].data) == digest) return index;
  }
  cases_.push_back(
      {failure.data, limits_for(failure.data, failure.run.verdict, failure.run.usage)});
  return cases_.size() - 1;
}

std::unique_ptr<grade::Solution> Trials::build(toolchain::Source source, std::string& log) const {
  auto solution = std::make_unique<grade::Solution>(pool_.workspace(), pool_.prepared().tools(),
                                                    std::move(source), toolchain::BuildMode::quick);
  const auto& built = solution->build(cases_.front().data.harness.get(), budget_.next_step());
  log = built.log;
  return built.program ? std::move(solution) : nullptr;
}

TrialResult Trials::run(grade::Solution& solution, std::size_t index,
                        const std::string& setting) const {
  constexpr std::size_t distance_of_no_output = 1000;
  const Limits& limits = cases_[index].limits;
  grade::CaseData data = cases_[index].data;
  if (!setting.empty()) data.environment = {setting};
  grade::ProblemTools& tools = pool_.prepared().tools();
  const Deadline deadline = budget_.next_step();
  solution.build_for(data, deadline);
  const auto ended = solution.run_unjudged(data, limits, deadline);
  if (!ended) return {Verdict::compile_error, distance_of_no_output};
  grade::CaseRun run;
  try {
    run = solution.with_memory_check(tools.judge_run(*ended, limits, data, deadline),
                                     ended->outcome, data, limits_, deadline);
  } catch (const grade::ToolFailure&) {
    run = {.verdict = Verdict::wrong_answer};  // A checker may not expect what a candidate prints.
  }
  TrialResult trial{.verdict = run.verdict, .reached = probes_in(ended->outcome.errors)};
  if (trial.passed()) return trial;
  if (!run.evidence) return {run.verdict, distance_of_no_output};
  const Difference where = run.evidence->difference.value_or(Difference{});
  trial.wrong = {near_difference(run.evidence->output, where.output.line),
                 near_difference(run.evidence->expected, where.expected.line)};
  const auto mode = tools.comparison_of(data).mode;
  trial.distance = trial.overran() ? distance_of_no_output
                                   : text_distance(trial.wrong.output, trial.wrong.expected,
                                                   mode == Comparison::Mode::exact ||
                                                       mode == Comparison::Mode::lines);
  return trial;
}

}  // namespace judge::explain
