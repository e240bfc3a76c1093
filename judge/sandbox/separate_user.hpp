#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <vector>

#include "sandbox/request.hpp"

namespace judge::sandbox {

// Without Landlock, root can still have file modes do its work: each runner's programs get a user
// id of their own, and each entry of the scratch folder a group id of its own. A program joins the
// groups of just those entries that its request names.

// An id that no account is likely to have, for a user or a group.
uid_t unused_id();

// Opens a request's scratch files to its groups, for one run.
class ScratchAccess {
 public:
  explicit ScratchAccess(const Request& request);
  ScratchAccess(const ScratchAccess&) = delete;
  ScratchAccess& operator=(const ScratchAccess&) = delete;
  // Takes back what the program wrote, which the next one of the same user must not change.
  ~ScratchAccess();

  [[nodiscard]] const std::vector<gid_t>& groups() const { return groups_; }

 private:
  void share(const std::filesystem::path& path);

  std::optional<std::filesystem::path> writable_;
  std::vector<gid_t> groups_;
};

}  // namespace judge::sandbox
