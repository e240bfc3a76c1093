#pragma once

#include <functional>
#include <optional>

#include "explain/stress/input_pool.hpp"
#include "model/result.hpp"

namespace judge::explain {

struct RepairOptions {
  std::optional<Duration> budget{};  // For each submission. The default depends on its language.
  Deadline deadline = Deadline::never();  // For all of them.
  // Called between the steps of the search. The time that it takes is not counted.
  std::function<void()> pause{};
};

// Whether a program failed, so that there is something to repair.
bool needs_repair(const SubmissionResult& result);

// Does the work of --repair for such a result, and fills in `repair` or `repair_note`. It does not
// throw, changes no verdict, and uses neither a hidden case nor the text of the reference.
void add_repair(InputPool& pool, const toolchain::Source& source, SubmissionResult& result,
                const RepairOptions& options);

}  // namespace judge::explain
