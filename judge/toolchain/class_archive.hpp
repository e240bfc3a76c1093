#pragma once

#include <filesystem>
#include <map>
#include <mutex>

#include "support/cache.hpp"
#include "toolchain/compiler.hpp"

namespace judge::toolchain {

// Much of javac's time goes into loading its own classes. The JVM can save them in an archive, and
// map that instead. The archive is made from the language's sample, so no student's file is in it.
class ClassArchives {
 public:
  explicit ClassArchives(Cache& cache) : cache_{cache} {}

  // Returns `compiler` with its archive, if it is javac and has one. Making one costs about a
  // compilation, so the first program that a cache sees goes without.
  Compiler speed_up(const Compiler& compiler);

 private:
  std::filesystem::path load_or_make(const Compiler& compiler);

  Cache& cache_;
  std::mutex mutex_;
  // By the compiler's digest. Empty while it is being made, and if this JVM cannot make one.
  std::map<Digest, std::filesystem::path> archives_;
};

}  // namespace judge::toolchain
