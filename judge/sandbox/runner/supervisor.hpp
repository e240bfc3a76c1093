#pragma once

#include <optional>
#include <vector>

#include "sandbox/runner/commands.hpp"
#include "sandbox/runner/fork_server.hpp"

namespace judge::sandbox::runner {

// Runs one task, or two in a dialogue, until they end. `child_signals` is a signalfd for SIGCHLD.
// Returns nothing if the judge closed the socket meanwhile. No process is left running, even after
// an exception.
std::optional<protocol::Reply> supervise(const std::vector<Task>& tasks, int child_signals,
                                         Starter& starter);

}  // namespace judge::sandbox::runner
