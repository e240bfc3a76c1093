#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <vector>

#include "support/cache.hpp"
#include "toolchain/compiler.hpp"
#include "toolchain/header_plan.hpp"

namespace judge::toolchain {

// Those that all its sources share, since one precompiled header has to serve them all.
Includes leading_includes(const BuildInput& input);

// The precompiled headers of one batch of sources. Later batches find them in the cache.
//
// A header is built only if it saves time: for many files at once, or for a file that is edited and
// graded again and again. A thread never waits for a header that another thread is building.
class PrecompiledHeaders {
 public:
  explicit PrecompiledHeaders(Cache& cache) : cache_{cache} {}

  // Decides which headers to build for files that are about to be compiled.
  void plan(const Compiler& compiler, const std::vector<Includes>& files, BuildMode mode);

  // Notes one more file, and plans the headers that would have paid for the latest files.
  void plan_from_recent(const Compiler& compiler, const Includes& file);

  // Returns the best header for `input`, or null. It first builds planned headers, if it needs one.
  std::shared_ptr<const Header> choose(const Compiler& compiler, const BuildInput& input);

  // For files that no plan knows of: counts one more that starts with `includes`, and returns their
  // header if the cache has it or enough such files have come. Otherwise null.
  std::shared_ptr<const Header> once_it_pays(const Compiler& compiler, const Includes& includes);

 private:
  // A `cached` header is listed in the cache's index, but has not been loaded and checked yet.
  enum class Status { planned, building, cached, ready, failed };
  struct Entry {
    Status status = Status::cached;
    std::shared_ptr<const Header> header{};
  };
  using Entries = std::map<Includes, Entry>;  // For one compiler and its flags.

  Entries& entries_of(const Compiler& compiler);
  std::shared_ptr<const Header> best_ready(const Compiler& compiler, const Includes& file);
  bool is_edited_often(const Compiler& compiler, const Includes& file);
  std::shared_ptr<const Header> build(const Compiler& compiler, const Includes& includes);
  void save_index(const Compiler& compiler);

  Cache& cache_;
  std::mutex mutex_;
  std::map<Digest, Entries> entries_;      // By index_key().
  std::map<Digest, int> unplanned_files_;  // How many wanted each header, by its key.
  std::vector<Includes> recent_;
  bool counted_edit_ = false;
};

}  // namespace judge::toolchain
