#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "support/error.hpp"

namespace judge::author {

// Someone else's folder, which is being imported. No link leads a reader out of it.
class Package {
 public:
  // `given` is what the user called it, which may be an archive.
  Package(std::filesystem::path root, std::filesystem::path given)
      : root_{std::move(root)}, given_{std::move(given)} {}

  [[nodiscard]] const std::filesystem::path& root() const { return root_; }
  [[nodiscard]] std::string name_of(const std::filesystem::path& path) const;  // From the root.
  [[nodiscard]] Location where(const std::filesystem::path& path, int line = 0) const;

  // Sorted, and empty if there is no such folder. These throw UserError at a link that leads
  // outside, nowhere or in a circle.
  [[nodiscard]] std::vector<std::filesystem::path> entries(
      const std::filesystem::path& folder) const;
  // At any depth. A file gives itself.
  [[nodiscard]] std::vector<std::filesystem::path> files(const std::filesystem::path& path) const;
  [[nodiscard]] bool has(const std::filesystem::path& path) const;

 private:
  std::filesystem::path root_;
  std::filesystem::path given_;
};

// "a, b, c and 4 more".
std::string some_of(const std::vector<std::string>& names);

// `wanted` if it is not taken, else with a number after it.
std::string unused_name(const std::string& wanted, const std::vector<std::string>& taken);

}  // namespace judge::author
