#pragma once

#include <sys/types.h>

#include "sandbox/runner/commands.hpp"

namespace judge::sandbox::runner {

struct Streams {
  int input = -1;
  int output = -1;
  int errors = -1;
};

struct Spawned {
  pid_t pid = 0;  // Also the id of its process group, which its children cannot leave.
  // When this closes, even because the runner was killed, the kernel kills the process group.
  Descriptor kill_pipe{};
};

// Applies a seccomp filter to this process and its future children. Returns false on failure.
bool load_filter(std::vector<sock_filter>& filter);

// Starts the task's program with every restriction in place, or throws.
Spawned spawn(const Task& task, const Streams& streams);

}  // namespace judge::sandbox::runner
