// The messages between the judge and judge-runner. runner.hpp has the overview.
//
// The judge sends a Command with one Job, or two for a dialogue, and the runner answers with a
// Reply when they have ended. Both sides come from the same build, so the structs are sent as raw
// bytes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "sandbox/request.hpp"

namespace judge::sandbox::protocol {

inline constexpr std::size_t max_jobs = 2;
// Threads and page tables use kernel memory that the resident size does not include, so they are
// limited too.
inline constexpr std::uint64_t max_threads = 2048;
inline constexpr std::uint64_t max_open_files = 512;

// The judge builds a seccomp filter before the program has a process id, so it writes this value
// instead. The runner replaces it with the real id.
inline constexpr std::uint32_t pid_placeholder = 0x7A5C3E19;

// The descriptors that are sent with each job, in this order. `rules` is the Landlock ruleset, and
// is left out if the kernel has no Landlock.
enum JobDescriptor : std::uint8_t { input, output, errors, rules, descriptor_count };

struct FolderSize {
  std::uint64_t bytes = 0;
  std::uint64_t files = 0;
  std::uint64_t folders = 0;
};

struct Job {
  std::int64_t time_us = 0;
  std::int64_t idle_us = 0;
  std::int64_t wall_us = 0;  // 0 for no limit.
  std::uint64_t memory_bytes = 0;
  std::uint64_t stack_bytes = 0;
  std::uint64_t file_bytes = 0;
  std::uint64_t output_bytes = 0;
  FolderSize folder_limit{};  // For the working folder, if `limits_folder`.
  std::uint32_t user = 0;     // The user id to run as, or 0 to keep the judge's.
  bool limits_folder = false;
  bool has_rules = false;
  bool starts_processes = false;
  SharedWords shared{};  // What its fork server is started with, if it has one.

  // After the Command, each job's seccomp filter, that of its fork server, its group ids and its
  // text are sent, with these sizes. The text holds the working folder, the arguments and the
  // environment, each ended by a zero byte.
  std::uint32_t filter_length = 0;
  std::uint32_t server_filter_length = 0;  // 0 if it has no fork server.
  std::uint32_t group_count = 0;
  std::uint32_t text_bytes = 0;
  std::uint32_t argument_count = 0;
};

struct Command {
  // A command with no jobs tells the runner to stop `job_to_stop`, which wrote too much. It is
  // ignored if that run has already ended.
  std::uint32_t job_count = 0;
  std::uint32_t job_to_stop = 0;
  std::array<Job, max_jobs> jobs{};
  // Set only in a runner's first command. That many instructions of allowlist() follow the Command,
  // before the jobs' data.
  std::uint32_t allowlist_length = 0;
};

struct JobReport {
  Ending ending = Ending::exited;
  FolderExcess excess = FolderExcess::none;
  int wait_status = 0;
  int suspended_by = 0;  // The signal that had suspended it, if that is why it was idle.
  std::int64_t cpu_us = 0;
  std::int64_t wall_us = 0;
  std::uint64_t memory_bytes = 0;
  std::uint64_t stack_bytes = 0;  // The largest stack that was measured.
};

struct Reply {
  std::array<JobReport, max_jobs> reports{};
  std::uint32_t first_to_end = 0;
  std::array<char, 256> failure{};  // Why the jobs could not be run, or else empty.
};

}  // namespace judge::sandbox::protocol
