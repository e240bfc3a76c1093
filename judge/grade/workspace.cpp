#include "grade/workspace.hpp"

#include <fmt/core.h>

namespace judge::grade {
namespace {

SandboxLevel sandbox_level_under(sandbox::Policy policy) {
  for (const auto& layer : sandbox::probe_layers()) {
    if (layer.available) continue;
    if (policy == sandbox::Policy::best_effort) return SandboxLevel::partial;
    throw JudgeError{fmt::format(
        "the sandbox needs {}, which is missing here: {}\n  fix: run `judge doctor`, or pass "
        "--sandbox best-effort to go on with weaker protection",
        layer.name, layer.detail)};
  }
  return SandboxLevel::full;
}

}  // namespace

Workspace::Workspace(Course opened, const Settings& settings)
    : course{std::move(opened)},
      progress{settings.progress},
      sandbox_level{sandbox_level_under(settings.policy)},
      cache{settings.cache_folder},
      toolchain{course, cache},
      runners{settings.jobs, settings.policy},
      workers{settings.jobs} {}

}  // namespace judge::grade
