#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <optional>

#include "support/blob.hpp"
#include "support/digest.hpp"

namespace judge {

// Bytes by key, on disk, for several threads and processes at once. It only ever saves time: a
// damaged entry is a miss, and an entry that cannot be written is forgotten.
class Cache {
 public:
  // JUDGE_CACHE_DIR, else the XDG cache folder, else a folder that goes with this process.
  static std::filesystem::path default_folder();
  // JUDGE_CACHE_MB, else 2 GB.
  static std::uint64_t default_capacity();

  explicit Cache(const std::filesystem::path& folder, std::uint64_t capacity = default_capacity());
  // Evicts the entries unused for longest, if the cache has outgrown its capacity.
  ~Cache();

  // A checked copy, which later damage or eviction cannot reach.
  [[nodiscard]] std::optional<Blob> get(const Digest& key) const;
  void put(const Digest& key, const Blob& value);

  // For entries too large to copy: a checked path to the bytes in the cache itself. Another
  // process may evict it at any time, so the caller needs a way to do without.
  [[nodiscard]] std::optional<std::filesystem::path> get_in_place(const Digest& key) const;
  void put_in_place(const Digest& key, const Blob& value);

 private:
  [[nodiscard]] std::filesystem::path entry(const Digest& key) const;
  void store(const std::filesystem::path& file, std::string_view header, const Blob& value);
  void trim() const;

  std::filesystem::path folder_;
  std::uint64_t capacity_;
  std::atomic<std::uint64_t> written_ = 0;
};

}  // namespace judge
