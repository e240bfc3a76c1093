#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "model/file_set.hpp"
#include "sandbox/request.hpp"
#include "support/scratch.hpp"
#include "toolchain/installation.hpp"
#include "toolchain/own_names.hpp"

namespace judge::toolchain {

struct BuildInput;

// The ways in which a source can be built.
enum class BuildMode {
  judged,          // The language's own flags.
  sanitized,       // ASan, UBSan and the standard library's debug mode; C and C++ only.
  memory_checked,  // ASan and a search for leaks, without UBSan's other checks; C and C++ only.
  quick,           // For mutants: whatever compiles fastest and behaves the same.
};

constexpr bool has_sanitizers(BuildMode mode) {
  return mode == BuildMode::sanitized || mode == BuildMode::memory_checked;
}

// A built program. Its files are private to this process, and are removed with this object.
class Program {
 public:
  // Its files are in `folder`.
  Program(std::shared_ptr<const ScratchFolder> folder, const Installation& installation,
          BuildMode mode, const BuildInput& input);

  // A request to run it, which lacks only the input. `args` follow its own command line.
  [[nodiscard]] sandbox::Request request(sandbox::Role role, const Limits& limits,
                                         const Words& args = {}) const;

  // The handed-in and provided files that are not code. They are in the request's working folder,
  // so a run in another folder needs copies.
  [[nodiscard]] const FileSet& data_files() const { return data_; }

  // Corrects an outcome by what the runtime said, as when Java's OutOfMemoryError is an exit code,
  // and puts the student's file names in place of temporary paths in standard error. Throws
  // JudgeError for a failure that a limit of this machine may have caused.
  void interpret(sandbox::Outcome& outcome) const;

 private:
  std::shared_ptr<const ScratchFolder> folder_;
  sandbox::Origin origin_;
  std::filesystem::path working_folder_;
  FileSet data_;
  OwnNames own_names_;
  std::string out_of_memory_;
  bool sanitized_;
  bool is_java_;
  bool forkable_;
  Words command_;
  Placeholders placeholders_;  // All but those for memory.
  Words environment_;
  Paths readable_;
};

}  // namespace judge::toolchain
