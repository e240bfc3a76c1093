#include "grade/workspace.hpp"

#include <fmt/core.h>

namespace judge::grade {
namespace {

std::string sandbox_level_under(sandbox::Policy policy) {
  for (const auto& layer : sandbox::probe_layers()) {
    if (layer.available) continue;
    if (policy == sandbox::Policy::best_effort) return "partial";
    throw JudgeError{fmt::format(
        "the sandbox needs {}, which is missing here: {}\n  fix: run `judge doctor`, or pass "
        "--sandbox best-effort to go on with weaker protection",
        layer.name, layer.detail)};
  }
  return "full";
}

}  // namespace

Workspace::Workspace(Course opened, const Settings& settings)
    : course{std::move(opened)},
      progress{settings.progress},
      sandbox_level{sandbox_level_under(settings.policy)},
      cache{settings.cache_folder},
      toolchain{course, cache},
      workers{settings.jobs, settings.policy} {}

toolchain::Build Workspace::build(const toolchain::Source& source, toolchain::Flavour flavour) {
  toolchain::Build built;
  workers.alongside_others([&] { built = toolchain.build(workers.runner(), source, flavour); });
  return built;
}

}  // namespace judge::grade
