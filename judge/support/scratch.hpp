#pragma once

#include <filesystem>

namespace judge {

// This process's private temporary folder (mode 0700, no symlink in its path). It is removed at
// exit; one left by a killed process is removed by the next.
const std::filesystem::path& scratch_root();

// A name below scratch_root() that nothing else has.
std::filesystem::path new_scratch_path();

// Makes SIGINT, SIGTERM and SIGHUP remove that folder before they end the process.
void remove_scratch_on_signals();

// An empty folder below scratch_root(), removed with this object.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace judge
