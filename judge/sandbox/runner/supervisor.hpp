#pragma once

#include <optional>
#include <vector>

#include "sandbox/runner/orders.hpp"

namespace judge::sandbox::runner {

// Runs one task, or two in a dialogue, to the end. `child_signals` is a signalfd for SIGCHLD.
// Nothing if the judge went away meanwhile. However it returns, no process is left.
std::optional<protocol::Reply> supervise(const std::vector<Task>& tasks, int child_signals);

}  // namespace judge::sandbox::runner
