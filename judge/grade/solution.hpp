#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>

#include "grade/problem_tools.hpp"

namespace judge::grade {

// A submission, or any other program that is judged as one, with its build for each harness. Each
// is made when it is first needed. Safe to share between threads.
class Solution {
 public:
  // `source` has what the problem provides. See as_solution().
  Solution(Workspace& workspace, ProblemTools& tools, toolchain::Source source,
           toolchain::BuildMode mode = toolchain::BuildMode::judged,
           toolchain::CachedErrors cached_errors = toolchain::CachedErrors::trust)
      : workspace_{workspace},
        tools_{tools},
        source_{std::move(source)},
        mode_{mode},
        cached_errors_{cached_errors} {}

  [[nodiscard]] const toolchain::Source& source() const { return source_; }

  // Throws a JudgeError, which never quotes a secret harness, if the machine fails.
  const toolchain::Build& build(const Harness* harness);

  // A build with nothing of any set in it, so its log may be shown. Where the language allows, this
  // needs no `main`.
  const toolchain::Build& build_alone();

  // Judges it on a case of any kind. The verdict is CE if it does not compile with the case's
  // harness or code. This throws only as build() does.
  CaseRun run(const CaseData& data, const Limits& limits,
              const Deadline& deadline = Deadline::never());

 private:
  struct Entry {
    std::mutex mutex;
    std::optional<toolchain::Build> build;
  };

  const toolchain::Build& build_once(const Digest& key,
                                     const std::function<toolchain::Source()>& source);

  Workspace& workspace_;
  ProblemTools& tools_;
  toolchain::Source source_;
  toolchain::BuildMode mode_;
  toolchain::CachedErrors cached_errors_;
  std::mutex mutex_;
  std::map<Digest, Entry> builds_;  // By the harness's digest.
};

}  // namespace judge::grade
