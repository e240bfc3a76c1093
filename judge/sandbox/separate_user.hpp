#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <vector>

#include "sandbox/request.hpp"

namespace judge::sandbox {

// When the judge is root and the kernel has no Landlock, file permissions keep programs apart
// instead. Each runner's programs get a user id of their own, and each top-level entry of the
// scratch folder gets a group id of its own. A program joins only the groups of the entries that
// its request names.

// Returns a user or group id that no account is likely to have.
uid_t unused_id();

// Lets the separate user reach a request's scratch files during one run.
class ScratchAccess {
 public:
  explicit ScratchAccess(const Request& request);
  ScratchAccess(const ScratchAccess&) = delete;
  ScratchAccess& operator=(const ScratchAccess&) = delete;
  // Makes root the owner of what the program wrote, so that the next program with the same user id
  // cannot change it.
  ~ScratchAccess();

  [[nodiscard]] const std::vector<gid_t>& groups() const { return groups_; }

 private:
  void share(const std::filesystem::path& path);

  std::optional<std::filesystem::path> writable_;
  std::vector<gid_t> groups_;
};

}  // namespace judge::sandbox
