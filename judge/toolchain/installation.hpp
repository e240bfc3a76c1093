#pragma once

#include <map>
#include <mutex>
#include <string>

#include "support/cache.hpp"
#include "toolchain/language.hpp"
#include "toolchain/probe.hpp"

namespace judge::toolchain {

// A language as this machine has it.
struct Installation {
  Language language{};  // Its commands start with absolute paths.
  std::string version{};
  Paths compiler_reads{};
  Paths static_program_reads{};
  Paths program_reads{};
  Digest digest{};  // Changes with the commands, the flags and any upgrade.
};

// Finds each language's programs once, and keeps what it learns in the cache until they change.
class Installations {
 public:
  // No compiler or program may read the folders in `secrets`, wherever they lie.
  Installations(Cache& cache, Paths secrets) : cache_{cache}, secrets_{std::move(secrets)} {}

  // Throws a JudgeError that names the package to install.
  const Installation& of(sandbox::Runner& runner, const Language& language);

 private:
  struct Entry {
    std::mutex mutex;
    std::optional<Installation> installation;
    std::string failure;
  };

  Installation find(sandbox::Runner& runner, const Language& language);
  Executable locate(sandbox::Runner& runner, const std::string& program, const Language& language,
                    const std::string& package);
  Executable probe_once(sandbox::Runner& runner, const std::filesystem::path& program);

  Cache& cache_;
  Paths secrets_;
  std::mutex mutex_;
  std::map<std::string, Entry> entries_;
};

}  // namespace judge::toolchain
