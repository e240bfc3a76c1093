#include "author/pack/platform_time.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "author/endless_loop.hpp"

namespace judge::author {

std::chrono::seconds time_for_cases(const PackRequest& request) {
  const std::chrono::minutes usual{request.platform == Platform::gradescope ? 10 : 15};
  // The rest is for the platform's own steps, a compilation that is under way, and the report.
  return std::chrono::ceil<std::chrono::seconds>(request.platform_time.value_or(usual) * 85 / 100);
}

std::optional<Diagnostic> check_platform_time(const PackRequest& request,
                                              const std::vector<PackedProblem>& problems) {
  if (request.platform == Platform::students) return std::nullopt;
  Duration worst{};
  for (const PackedProblem& problem : problems) worst += problem.endless_loop;
  const bool is_gradescope = request.platform == Platform::gradescope;
  if (is_gradescope) worst *= 2;  // Its usual container has half a core.
  if (worst <= time_for_cases(request)) return std::nullopt;
  const bool all_set_it = std::ranges::all_of(
      request.problems, [](const Problem& problem) { return problem.after_timeouts.has_value(); });
  const auto costliest = std::ranges::max_element(problems, {}, &PackedProblem::endless_loop);
  return Diagnostic{
      .what = fmt::format("programs that never end could take {}{}, most of all on {}, and the "
                          "script stops after {}; the cases that it has not run by then earn "
                          "nothing",
                          in_minutes(worst), is_gradescope ? " on half a core" : "", costliest->id,
                          in_minutes(time_for_cases(request))),
      .fix = fmt::format("{}, pack fewer problems, or allow more time on the platform and give "
                         "that as --platform-time",
                         all_set_it ? "lower the limits" : "set `after_timeouts` under `limits`")};
}

}  // namespace judge::author
