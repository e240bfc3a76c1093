#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "support/cache.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/includes.hpp"

namespace judge::toolchain {

// Precompiled headers, built only when they pay: for many files at once, or for a file that is
// edited and graded again and again. A thread never waits for another's header; it does without.
class Headers {
 public:
  explicit Headers(Cache& cache) : cache_{cache} {}

  // Decides which headers to build for files that are about to be compiled.
  void plan(const Compiler& compiler, const std::vector<Includes>& files, Flavour flavour);

  // The best header for a unit, or null. Builds those that are due first.
  std::shared_ptr<const Header> choose(const Compiler& compiler, const Unit& unit);

 private:
  enum class Status { planned, building, cached, ready, failed };
  struct Entry {
    Status status = Status::cached;
    std::shared_ptr<const Header> header{};
  };
  using Shelf = std::map<Includes, Entry>;  // For one compiler and its flags.

  Shelf& shelf_of(const Compiler& compiler);
  std::shared_ptr<const Header> best_ready(const Compiler& compiler, const Includes& file);
  bool is_edited_often(const Compiler& compiler, const Includes& file);
  std::shared_ptr<const Header> build(const Compiler& compiler, const Includes& includes);
  void save_shelf(const Compiler& compiler);

  Cache& cache_;
  std::mutex mutex_;
  std::map<Digest, Shelf> shelves_;
  bool counted_edit_ = false;
};

}  // namespace judge::toolchain
