#include "sandbox/layers.hpp"

#include <fmt/format.h>
#include <linux/landlock.h>
#include <linux/seccomp.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cerrno>

#include "support/error.hpp"

namespace judge::sandbox {
namespace {

Layer landlock_layer(int abi) {
  if (abi == 0) {
    return {"Landlock", false,
            "it needs Linux 5.13 or later with landlock in the lsm= boot option (on WSL2, run "
            "`wsl --update`), and a container has to allow its system calls"};
  }
  const char* covered = abi < 3   ? "; seccomp covers truncation and signals"
                        : abi < 6 ? "; seccomp covers signals"
                                  : "";
  return {"Landlock", true, fmt::format("ABI {}{}", abi, covered)};
}

Layer seccomp_layer(bool available) {
  return {"seccomp", available,
          available ? "system calls are filtered"
                    : "it needs a kernel built with CONFIG_SECCOMP_FILTER, and does not work "
                      "under an emulator of another processor"};
}

std::vector<Layer> layers_of(const Kernel& kernel) {
  return {landlock_layer(kernel.landlock_abi), seccomp_layer(kernel.seccomp)};
}

}  // namespace

Kernel probe_kernel() {
  const long abi =
      ::syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  // A kernel that supports filters tries to read this null one, and fails with EFAULT.
  const bool seccomp =
      ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, nullptr) != 0 && errno == EFAULT;
  return {.landlock_abi = abi > 0 ? static_cast<int>(abi) : 0, .seccomp = seccomp};
}

std::vector<Layer> probe_layers() { return layers_of(probe_kernel()); }

void require_layers(const Kernel& kernel) {
  if (kernel.landlock_abi > 0 && kernel.seccomp) return;
  std::string message;
  for (const Layer& layer : layers_of(kernel)) {
    if (!layer.available) message += fmt::format("{} is missing: {}. ", layer.name, layer.detail);
  }
  throw JudgeError{message + "To run with less protection, use --sandbox best-effort"};
}

}  // namespace judge::sandbox
