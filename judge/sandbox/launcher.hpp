#pragma once

#include <sys/types.h>

#include <filesystem>

namespace judge::sandbox {

// Starts a program with no environment, and with `socket` as its three standard descriptors.
// The caller has to wait for it.
pid_t launch(const std::filesystem::path& program, int socket);

}  // namespace judge::sandbox
