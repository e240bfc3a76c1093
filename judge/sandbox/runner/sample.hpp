#pragma once

#include <sys/types.h>

#include <cstdint>

#include "model/limits.hpp"

namespace judge::sandbox::runner {

// A measurement of a running program.
struct Sample {
  Duration cpu{};
  std::uint64_t resident_bytes = 0;
  std::uint64_t page_table_bytes = 0;
  std::uint64_t stack_bytes = 0;  // Of the main thread.
  std::uint64_t threads = 0;
  // Some thread is on a CPU, or waits for one or for the disk.
  bool busy = false;
};

Sample sample_process(pid_t pid);
// Measures a process group. Time and threads are summed. Memory is that of the largest process,
// unless `sums_memory`.
Sample sample_group(pid_t group, bool sums_memory);

}  // namespace judge::sandbox::runner
