#pragma once

#include <filesystem>
#include <string>

#include "support/descriptor.hpp"

namespace judge::serve {

// The folder of --data. No other server can use it while this object lives.
class DataFolder {
 public:
  // Makes the folder if need be. Throws UserError if it cannot be used.
  explicit DataFolder(const std::filesystem::path& folder);

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  // The path of a file in it, which then exists and which other users cannot read.
  [[nodiscard]] std::filesystem::path private_file(const std::string& name) const;

 private:
  std::filesystem::path path_;
  Descriptor lock_;
};

}  // namespace judge::serve
