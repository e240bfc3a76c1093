// What the judge and judge-runner say to each other over their socket.
//
// The judge prepares all that can be prepared once (Landlock rules, seccomp filters) and sends an
// Order with one Job, or two for a dialogue. The runner starts each job, watches it and answers
// with a Reply, while the judge reads the jobs' output from pipes. When the socket closes, the
// runner kills what it started and exits.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "sandbox/request.hpp"

namespace judge::sandbox::protocol {

inline constexpr std::size_t max_jobs = 2;

// Stands in a filter for the program's process id, which only the runner knows.
inline constexpr std::uint32_t own_pid = 0x7A5C3E19;

// A job's descriptors travel with the order, in this sequence. Without Landlock, no `rules`.
enum Slot : std::uint8_t { input, output, errors, rules, slot_count };

struct Job {
  std::int64_t time_us = 0;
  std::int64_t idle_us = 0;
  std::int64_t wall_us = 0;  // 0 for no limit.
  std::uint64_t memory_bytes = 0;
  std::uint64_t stack_bytes = 0;
  std::uint64_t file_bytes = 0;
  std::uint64_t output_bytes = 0;
  std::uint32_t user = 0;  // 0 keeps the judge's.
  bool has_rules = false;
  bool starts_processes = false;

  // The sizes of what follows the order, in this sequence. The text is the working folder, the
  // arguments and the environment, each ended by a zero byte.
  std::uint32_t filter_length = 0;
  std::uint32_t group_count = 0;
  std::uint32_t text_bytes = 0;
  std::uint32_t argument_count = 0;
};

struct Order {
  // An order without jobs stops a running job that wrote too much; a late one means nothing.
  std::uint32_t job_count = 0;
  std::uint32_t job_to_stop = 0;
  std::array<Job, max_jobs> jobs{};
  // A runner's first order is followed, before all else, by a filter for the runner itself.
  std::uint32_t allowlist_length = 0;
};

struct Report {
  Ending ending = Ending::exited;
  int wait_status = 0;
  std::int64_t cpu_us = 0;
  std::int64_t wall_us = 0;
  std::uint64_t memory_bytes = 0;
  std::uint64_t stack_bytes = 0;  // The most that a sample saw.
};

struct Reply {
  std::array<Report, max_jobs> reports{};
  std::uint32_t first_to_end = 0;
  std::array<char, 256> failure{};  // Why the order could not be carried out, if it could not.
};

}  // namespace judge::sandbox::protocol
