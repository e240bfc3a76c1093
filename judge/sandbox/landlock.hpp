#pragma once

#include <sys/types.h>

#include <cstdint>
#include <filesystem>
#include <vector>

#include "sandbox/request.hpp"
#include "support/descriptor.hpp"

namespace judge::sandbox {

// The Landlock rules of the latest request, kept for as long as requests name the same files.
class FileRules {
 public:
  explicit FileRules(int abi) : abi_{abi} {}

  // A ruleset's descriptor, valid until the next call.
  int rules_for(const Request& request);

 private:
  // A rule holds on to its file, so that no other can get the same inode meanwhile.
  struct Grant {
    const char* path = nullptr;
    dev_t device = 0;
    ino_t inode = 0;
    std::uint64_t rights = 0;
    bool operator==(const Grant& other) const {
      return device == other.device && inode == other.inode && rights == other.rights;
    }
  };

  [[nodiscard]] std::vector<Grant> grants_for(const Request& request) const;
  [[nodiscard]] Descriptor build(const std::vector<Grant>& grants) const;

  int abi_;
  std::vector<Grant> grants_;
  Descriptor ruleset_;
};

}  // namespace judge::sandbox
