#pragma once

#include <sys/types.h>

#include "sandbox/runner/commands.hpp"

namespace judge::sandbox::runner {

// Measures the task's working folder against its limits. Files that were removed still take room
// while a program has them open or mapped, so those of `pid` count too, unless it is 0.
FolderExcess folder_excess(const Task& task, pid_t pid);

}  // namespace judge::sandbox::runner
