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

// Starts the task's program with every restriction in place, or throws.
Spawned spawn(const Task& task, const Streams& streams);

}  // namespace judge::sandbox::runner
