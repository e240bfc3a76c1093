#pragma once

#include <sys/types.h>

#include "sandbox/runner/commands.hpp"

namespace judge::sandbox::runner {

inline constexpr int control_fd = 4;

struct Streams {
  int input = -1;
  int output = -1;
  int errors = -1;
  int control = -1;  // A fork server's socket, which becomes its `control_fd`.
};

struct Spawned {
  pid_t pid = 0;  // Also the id of its process group, which its children cannot leave.
  // When this closes, even because the runner was killed, the kernel kills the process group.
  Descriptor kill_pipe{};
};

// The CPU seconds after which the kernel kills a program, in case the runner itself is suspended.
// It is about twice the time limit.
std::uint64_t cpu_backstop(const protocol::Job& job);

// Makes a seccomp filter fit the process that will load it.
void fill_in_pid(std::vector<sock_filter>& filter, pid_t pid);
// Applies a seccomp filter to this process and its future children. Returns false on failure.
bool load_filter(std::vector<sock_filter>& filter);

// Starts the task's program with every restriction in place, or throws.
Spawned spawn(const Task& task, const Streams& streams);

}  // namespace judge::sandbox::runner
