#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <optional>

#include "grade/memory_check.hpp"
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

  // Throws a JudgeError, which never quotes a secret harness, if the machine fails. Throws
  // OutOfTime at the deadline. A build that a run makes for itself is never cut short.
  const toolchain::Build& build(const Harness* harness,
                                const Deadline& deadline = Deadline::never()) {
    return build(harness, mode_, deadline);
  }

  // Makes the builds that run() needs for this case, and throws as build() does.
  void build_for(const CaseData& data, const Deadline& deadline);

  // A build with nothing of any set in it, so its log may be shown. Where the language allows, this
  // needs no `main`.
  const toolchain::Build& build_alone();

  // Judges it on a case of any kind. The verdict is CE if it does not compile with the case's
  // harness or code. This throws only as build() does. A memory check gets its time from
  // `for_memory_check`, if that is given, and otherwise from `limits`.
  CaseRun run(const CaseData& data, const Limits& limits,
              const Deadline& deadline = Deadline::never(),
              const std::optional<Limits>& for_memory_check = {});

  // Runs it on a case without judging the run. Nothing if it does not compile for that case.
  std::optional<Execution> run_unjudged(const CaseData& data, const Limits& limits,
                                        const Deadline& deadline = Deadline::never());

  // Runs it under the sanitizers if the case asks for that and the language has them. Otherwise the
  // result is clean. `limits` are those of the usual run.
  MemoryCheck check_memory(const CaseData& data, const Limits& limits,
                           const Deadline& deadline = Deadline::never());
  // `judged` is the result of the run that ended in `usual`. This makes it RE if the check fails.
  CaseRun with_memory_check(CaseRun judged, const sandbox::Outcome& usual, const CaseData& data,
                            const Limits& limits, const Deadline& deadline = Deadline::never());

 private:
  struct Entry {
    std::mutex mutex;
    std::optional<toolchain::Build> build;
  };

  const toolchain::Build& build(const Harness* harness, toolchain::BuildMode mode,
                                const Deadline& deadline = Deadline::never());
  const toolchain::Build& build_once(const Digest& key, toolchain::BuildMode mode,
                                     const std::function<toolchain::Source()>& source,
                                     const Deadline& deadline = Deadline::never());
  [[nodiscard]] bool checks_memory(const CaseData& data) const;
  CaseRun run_built(const toolchain::Program& program, const CaseData& data, const Limits& limits,
                    const Limits& for_memory_check, const Deadline& deadline);

  Workspace& workspace_;
  ProblemTools& tools_;
  toolchain::Source source_;
  toolchain::BuildMode mode_;
  toolchain::CachedErrors cached_errors_;
  std::mutex mutex_;
  std::map<std::pair<Digest, toolchain::BuildMode>, Entry> builds_;  // With the harness's digest.
};

}  // namespace judge::grade
