#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>

#include "support/cache.hpp"
#include "toolchain/compiler.hpp"

namespace judge::toolchain {

// What compilers have made, by key: in use by this process, or in the cache.
class Store {
 public:
  explicit Store(Cache& cache) : cache_{cache} {}

  [[nodiscard]] bool has(const Digest& key) const;
  // Calls `compile` if it has to. Of several threads that want one key, the rest wait for the
  // first.
  Compiled obtain(const Digest& key, const std::function<Compiled()>& compile);

 private:
  struct Slot {
    std::mutex mutex;
    std::weak_ptr<const ScratchFolder> folder;
    std::string log;
  };

  std::shared_ptr<Slot> slot_for(const Digest& key);
  [[nodiscard]] std::optional<Compiled> restore(const Digest& key) const;
  void save(const Digest& key, const Compiled& compiled);

  Cache& cache_;
  std::mutex mutex_;
  std::map<Digest, std::shared_ptr<Slot>> slots_;
};

}  // namespace judge::toolchain
