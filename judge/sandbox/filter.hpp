#pragma once

#include <linux/filter.h>

#include <vector>

#include "sandbox/request.hpp"

namespace judge::sandbox {

// The ways of opening a file that seccomp must refuse, because Landlock is too old or missing.
enum class OpenGuard {
  none,
  truncation,  // Before ABI 3, Landlock lets a file that may only be read be truncated.
  writing,     // Neither Landlock nor a separate user protects the judge's files.
};

// Calls that are otherwise allowed, but end this run with SIGSYS. That tells the judge whether the
// program makes them.
struct Traps {
  int signal = 0;        // Sending this signal to itself. It cannot handle the signal either.
  Bytes mapping{};       // Mapping more than this at once, unless it is 0.
  bool threads = false;  // Starting a thread.

  bool operator==(const Traps&) const = default;
};

struct FilterProfile {
  Role role = Role::submission;
  bool has_own_folder = false;  // It is a submission that may write files, or a project's build.
  OpenGuard open_guard = OpenGuard::none;
  // A larger allocation kills the program with SIGSYS, which is reported as too much memory. If the
  // call only failed, the program would crash later with no sign of the cause. 0 allows any size.
  Bytes largest_allocation{};
  Traps traps{};
  // It may also fork, and make the calls with which each copy restricts itself as a submission.
  bool is_fork_server = false;
};

// Returns the seccomp filter that lists every system call that any role may make. Loading a filter
// this long takes most of the time of starting a program. So the runner loads it once, on itself,
// and its programs inherit it.
const std::vector<sock_filter>& allowlist();
// Returns the short filter that each program loads on top of the allowlist, which refuses what its
// role must not do. It is built once for each profile, and contains protocol::pid_placeholder.
const std::vector<sock_filter>& restrictions_for(const FilterProfile& profile);

}  // namespace judge::sandbox
