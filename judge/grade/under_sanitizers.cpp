#include "grade/under_sanitizers.hpp"

#include "toolchain/dependencies.hpp"

namespace judge::grade {

Limits with_room_for_sanitizers(Limits limits) {
  limits.time = 10 * limits.time + std::chrono::seconds{2};
  limits.memory.count = 2 * limits.memory.count + mebibytes(256).count;
  return limits;
}

OwnSources own_sources_of(const Workspace& workspace, const toolchain::Source& source) {
  OwnSources sources;
  for (auto& [name, file] : toolchain::files_with_dependencies(
           source, workspace.toolchain.language(source.language), workspace.course)) {
    if (source.provided.find(name) == nullptr) sources.emplace(name, std::move(file.text));
  }
  return sources;
}

}  // namespace judge::grade
