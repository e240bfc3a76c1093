#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>

#include "support/cache.hpp"
#include "toolchain/compiler.hpp"

namespace judge::toolchain {

// The results of compilations, by key. They are kept in the cache, and a program that is in use is
// shared by everyone who asks for it.
class BuildCache {
 public:
  explicit BuildCache(Cache& cache) : cache_{cache} {}

  [[nodiscard]] bool has(const Digest& key) const;
  // Returns the stored result, or calls `compile` and stores that. If several threads want one key,
  // one compiles and the others wait for it.
  Compiled obtain(const Digest& key, CachedErrors cached_errors,
                  const std::function<Compiled()>& compile);

 private:
  // A key that is being compiled or whose program is in use. slot_for() removes all other slots.
  struct Slot {
    std::mutex mutex;
    std::weak_ptr<const ScratchFolder> folder;
    std::string log;
    std::map<std::size_t, std::string> rejected_code;
    std::optional<Compiled> error_to_hand_on;
  };

  std::shared_ptr<Slot> slot_for(const Digest& key);
  [[nodiscard]] std::optional<Compiled> restore(const Digest& key) const;
  void save(const Digest& key, const Compiled& compiled);

  Cache& cache_;
  std::mutex mutex_;
  std::map<Digest, std::shared_ptr<Slot>> slots_;
};

}  // namespace judge::toolchain
