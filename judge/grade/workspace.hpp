#pragma once

#include <string>

#include "grade/workers.hpp"
#include "model/course.hpp"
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

// What every job on one course needs.
struct Workspace {
  // Throws JudgeError if the policy requires a sandbox layer that is missing.
  Workspace(Course opened, const Settings& settings);

  toolchain::Build build(const toolchain::Source& source,
                         toolchain::Flavour flavour = toolchain::Flavour::judged);

  Course course;
  Progress progress;
  std::string sandbox_level;  // "full" or "partial"
  Cache cache;
  toolchain::Toolchain toolchain;
  Workers workers;
};

}  // namespace judge::grade
