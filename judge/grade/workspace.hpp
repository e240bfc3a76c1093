#pragma once

#include <filesystem>
#include <string>

#include "grade/runner_pool.hpp"
#include "grade/workers.hpp"
#include "model/course.hpp"
#include "model/result.hpp"
#include "support/cache.hpp"
#include "support/progress.hpp"
#include "toolchain/toolchain.hpp"

namespace judge::grade {

struct Settings {
  int jobs = 1;
  sandbox::Policy policy = sandbox::Policy::required;
  std::filesystem::path cache_folder = Cache::default_folder();
  Progress progress = ignore_progress;
};

// The services that all work on one course shares. Any number of threads may use one workspace,
// for as long as the process lives.
struct Workspace {
  // Throws JudgeError if the policy requires a sandbox layer that is missing.
  Workspace(Course opened, const Settings& settings);

  // The toolchain's functions of the same names, called with a runner from the pool.
  toolchain::Build build(const toolchain::Source& source,
                         toolchain::BuildMode mode = toolchain::BuildMode::judged,
                         toolchain::CachedErrors cached_errors = toolchain::CachedErrors::trust,
                         const Deadline& deadline = Deadline::never()) {
    return toolchain.build(*runners.borrow(deadline), source, mode, cached_errors);
  }
  Digest key(const toolchain::Source& source) { return toolchain.key(*runners.borrow(), source); }
  toolchain::InstalledFramework framework(const std::string& language) {
    return toolchain.framework(*runners.borrow(), language);
  }
  std::string version(const std::string& language) {
    return toolchain.version(*runners.borrow(), language);
  }

  Course course;
  Progress progress;
  SandboxLevel sandbox_level;
  Cache cache;
  toolchain::Toolchain toolchain;
  RunnerPool runners;
  Workers workers;
};

}  // namespace judge::grade
