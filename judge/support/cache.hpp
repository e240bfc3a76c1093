#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>

#include "support/blob.hpp"
#include "support/digest.hpp"

namespace judge {

// Stores bytes by key on disk. Several threads and processes may use one cache at once. It can only
// save time, never cause an error: a damaged entry is a miss, and one that cannot be written is
// dropped. As it fills up, it evicts the entries that have been unused for longest.
class Cache {
 public:
  // JUDGE_CACHE_DIR, else the XDG cache folder, else a temporary folder.
  static std::filesystem::path default_folder();
  // JUDGE_CACHE_MB, else 2 GB.
  static std::uint64_t default_capacity();

  explicit Cache(const std::filesystem::path& folder, std::uint64_t capacity = default_capacity());
  ~Cache();

  // Gives a copy whose checksum was right, so later damage or eviction cannot change it.
  [[nodiscard]] std::optional<Blob> get(const Digest& key) const;
  void put(const Digest& key, const Blob& value);

  // For entries too large to copy: a checked path to the bytes in the cache itself. Another
  // process may evict it at any time, so the caller needs a way to do without.
  [[nodiscard]] std::optional<std::filesystem::path> get_in_place(const Digest& key) const;
  void put_in_place(const Digest& key, const Blob& value);

 private:
  [[nodiscard]] std::filesystem::path entry(const Digest& key) const;
  void store(const std::filesystem::path& file, std::string_view header, const Blob& value);
  void trim() noexcept;
  void evict(std::uint64_t written) const;

  std::filesystem::path folder_;
  std::uint64_t capacity_;
  std::atomic<std::uint64_t> written_ = 0;  // Since the last trim.
  std::mutex trimming_;
};

}  // namespace judge
