#pragma once

#include <sys/types.h>

#include "sandbox/runner/orders.hpp"

namespace judge::sandbox::runner {

struct Streams {
  int input = -1;
  int output = -1;
  int errors = -1;
};

struct Spawned {
  pid_t pid = 0;  // Also its process group, which nothing in it can leave.
  // When this closes, however the runner ends, the kernel kills the group.
  Descriptor lifeline{};
};

// On this process and all that it starts. Returns whether the kernel took it.
bool load_filter(std::vector<sock_filter>& filter);

// Starts the task's program with every restriction in place, or throws.
Spawned spawn(const Task& task, const Streams& streams);

}  // namespace judge::sandbox::runner
