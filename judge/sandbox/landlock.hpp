#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <vector>

#include "sandbox/request.hpp"
#include "support/descriptor.hpp"

namespace judge::sandbox {

// Builds the Landlock ruleset for a request, and reuses it while requests name the same files.
class FileRules {
 public:
  explicit FileRules(int abi) : abi_{abi} {}

  // Returns the ruleset's descriptor, which is valid until the next call.
  int ruleset_for(const Request& request);

 private:
  // Rules are compared by inode, since a path may come to name another file. The kernel keeps a
  // ruleset's files open, so their inode numbers cannot be reused.
  struct PathRule {
    const char* path = nullptr;
    dev_t device = 0;
    ino_t inode = 0;
    std::uint64_t rights = 0;
    bool operator==(const PathRule& other) const {
      return device == other.device && inode == other.inode && rights == other.rights;
    }
  };

  [[nodiscard]] std::vector<PathRule> path_rules_for(const Request& request) const;
  [[nodiscard]] Descriptor build(const std::vector<PathRule>& rules) const;

  int abi_;
  std::vector<PathRule> rules_;
  Descriptor ruleset_;
};

}  // namespace judge::sandbox
