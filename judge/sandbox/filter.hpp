#pragma once

#include <linux/filter.h>

#include <vector>

#include "sandbox/request.hpp"

namespace judge::sandbox {

// Which ways of opening a file the filter has to refuse, because nothing else would.
enum class OpenGuard {
  none,
  truncation,  // Before ABI 3, Landlock lets a file that may only be read be truncated.
  writing,     // Neither Landlock nor a separate user protects the judge's files.
};

struct FilterProfile {
  Role role = Role::submission;
  OpenGuard open_guard = OpenGuard::none;
  // A larger allocation kills a submission by SIGSYS. Were it refused, the program would fail in
  // some way of its own, with no sign of the cause.
  Bytes largest_allocation{};
};

// The kernel compiles a filter whenever one is loaded, and for the whole allowlist that takes
// most of a bare spawn's time. So the runner loads the allowlist once, on itself, for its programs
// to inherit; each then adds a short filter that takes back what its role must not have.
const std::vector<sock_filter>& allowlist();
// Built once for each profile. protocol::own_pid stands for the process's id.
const std::vector<sock_filter>& restrictions_for(const FilterProfile& profile);

}  // namespace judge::sandbox
