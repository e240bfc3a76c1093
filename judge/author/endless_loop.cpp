#include "author/endless_loop.hpp"

#include <fmt/core.h>

#include <cmath>

#include "grade/case_plan.hpp"
#include "grade/unit_run.hpp"

namespace judge::author {

EndlessLoop costliest_endless_loop(const toolchain::Toolchain& toolchain,
                                   const grade::PreparedProblem& prepared) {
  const Problem& problem = prepared.problem();
  grade::CaseRuns runs;
  for (const grade::PreparedCase& item : prepared.cases()) {
    runs.emplace_back(grade::CaseRun{.verdict = item.data.runs_program() ? Verdict::time_limit
                                                                         : Verdict::accepted});
  }
  const auto plan = grade::plan_cases(prepared, runs, {});
  EndlessLoop costliest;
  for (const auto& id : toolchain.language_ids(problem)) {
    const Limits usual = toolchain.limits_for(id, problem);
    const Limits shorter = toolchain.limits_after_timeouts(id, problem);
    Duration cost{};
    for (const auto& [index, after_timeouts] : plan) {
      const grade::CaseData& data = prepared.cases()[index].data;
      if (!data.runs_program()) continue;
      const Limits& limits = after_timeouts ? shorter : usual;
      cost +=
          data.is_unit_test() ? grade::UnitRun{data, limits}.limits_with_start().time : limits.time;
    }
    cost += cost / 10;  // The sandbox lets a program go that far over its limit.
    if (cost > costliest.cost) costliest = {toolchain.language(id).name, cost};
  }
  return costliest;
}

std::optional<Diagnostic> suggest_after_timeouts(const toolchain::Toolchain& toolchain,
                                                 const grade::PreparedProblem& prepared) {
  if (prepared.problem().after_timeouts) return std::nullopt;
  const auto [language, cost] = costliest_endless_loop(toolchain, prepared);
  if (cost <= std::chrono::minutes{1}) return std::nullopt;
  return Diagnostic{
      prepared.problem().where,
      fmt::format("one endless loop in {} would cost {} of CPU time", language, in_minutes(cost)),
      "add `after_timeouts: {count: 3, time: 100ms}` under `limits`, with several times the time "
      "that a right program needs"};
}

std::string in_minutes(Duration time) {
  if (time < std::chrono::minutes{1}) return to_string(time);
  const double minutes = std::ceil(std::chrono::duration<double>{time}.count() / 6) / 10;
  return fmt::format("{} minute{}", minutes, minutes == 1 ? "" : "s");
}

}  // namespace judge::author
