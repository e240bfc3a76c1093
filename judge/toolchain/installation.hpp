#pragma once

#include <chrono>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "support/cache.hpp"
#include "toolchain/language.hpp"
#include "toolchain/probe.hpp"

namespace judge::toolchain {

struct BuildTool {
  std::filesystem::path path{};  // Empty if this machine lacks it.
  std::string why_missing{};     // Names the package to install.
};

// A language's compiler and runtime as they are installed on this machine.
struct Installation {
  Language language{};  // Its commands start with absolute paths.
  std::string version{};
  std::map<std::string, BuildTool> build_tools{};  // One for each of the language's.
  Paths compiler_reads{};
  Paths static_program_reads{};
  Paths program_reads{};
  Paths toolchain_folders{};  // Where its own headers, libraries and modules are.
  // Changes with the commands, the flags, and the files that a build or a run can read.
  Digest digest{};
  Paths watched{};  // If one of these files changes, the installation has to be found again.
};

// Finds each language's programs, and remembers them until their files change. A failure is not
// remembered, so a toolchain that is installed later works at once.
class Installations {
 public:
  // No compiler or program may read the folders in `secrets`, wherever they lie.
  Installations(Cache& cache, Paths secrets) : cache_{cache}, secrets_{std::move(secrets)} {}

  // Throws a JudgeError that names the package to install.
  Installation of(sandbox::Runner& runner, const Language& language);

 private:
  struct Entry {
    std::mutex mutex;
    std::optional<Installation> installation;
    Digest stamp;  // Of its watched files.
    Digest readable_stamp;
    std::chrono::steady_clock::time_point next_walk;  // When `readable_stamp` is due again.
  };

  Installation find(sandbox::Runner& runner, const Language& language);
  Executable locate(sandbox::Runner& runner, const std::string& program, const Language& language,
                    const std::string& package, Paths& watched);
  Executable cached_probe(sandbox::Runner& runner, const std::filesystem::path& program);

  Cache& cache_;
  Paths secrets_;
  std::mutex mutex_;
  // By language id, and whether it has build tools.
  std::map<std::pair<std::string, bool>, Entry> entries_;
};

}  // namespace judge::toolchain
