#include "support/cache.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <vector>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

constexpr std::uint64_t disk_block = 4096;
constexpr std::size_t checksum_length = 32;

// Finds damage, several times faster than a digest would. Covers the key, so that an entry copied
// over another is damage too.
class Checksum {
 public:
  explicit Checksum(const Digest& key) {
    XXH3_128bits_reset(state_.get());
    add(key);
  }
  void add(std::string_view bytes) {
    XXH3_128bits_update(state_.get(), bytes.data(), bytes.size());
  }
  [[nodiscard]] std::string text() const {
    const auto sum = XXH3_128bits_digest(state_.get());
    return fmt::format("{:016x}{:016x}", sum.high64, sum.low64);
  }

 private:
  std::unique_ptr<XXH3_state_t, decltype(&XXH3_freeState)> state_{XXH3_createState(),
                                                                  XXH3_freeState};
};

std::string checksum_of(const Digest& key, const Blob& value) {
  Checksum checksum{key};
  value.for_each_piece([&](std::string_view piece) { checksum.add(piece); });
  return checksum.text();
}

// Also marks the entry as used, for eviction; to the hour, to spare the disk.
Descriptor open_entry(const fs::path& file) {
  Descriptor entry{::open(file.c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
  struct stat status {};
  if (!entry || ::fstat(entry.get(), &status) != 0 || !S_ISREG(status.st_mode)) return {};
  if (std::time(nullptr) - status.st_mtime > 3600) ::futimens(entry.get(), nullptr);
  return entry;
}

Digest key_of_checksum(const Digest& key) { return key_of("checksum", key); }

}  // namespace

fs::path Cache::default_folder() {
  if (const auto folder = environment_variable("JUDGE_CACHE_DIR")) return *folder;
  if (const auto folder = environment_variable("XDG_CACHE_HOME")) return *folder + "/judge";
  if (const auto folder = environment_variable("HOME")) return *folder + "/.cache/judge";
  return scratch_root() / "cache";
}

std::uint64_t Cache::default_capacity() {
  const auto text = environment_variable("JUDGE_CACHE_MB").value_or("2048");
  const auto megabytes = parse_integer(text);
  if (!megabytes || *megabytes < 0 || *megabytes > (1LL << 40)) {
    throw UserError{fmt::format("JUDGE_CACHE_MB is \"{}\", which is not a size", text),
                    "set it to a whole number of megabytes, such as 500"};
  }
  return static_cast<std::uint64_t>(*megabytes) << 20;
}

// A folder of its own, since eviction must never reach a file that somebody else put in `folder`.
Cache::Cache(const fs::path& folder, std::uint64_t capacity)
    : folder_{fs::absolute(folder) / "judge-entries"}, capacity_{capacity} {}

Cache::~Cache() {
  try {
    if (written_ > 0) trim();
  } catch (const std::exception&) {
    // The next process that writes to the cache tries again.
  }
}

fs::path Cache::entry(const Digest& key) const { return folder_ / key.substr(0, 1) / key; }

std::optional<Blob> Cache::get(const Digest& key) const {
  const auto file = open_entry(entry(key));
  if (!file) return std::nullopt;
  try {
    std::array<char, checksum_length> header{};
    if (read_some(file.get(), header) != header.size()) return std::nullopt;
    Checksum checksum{key};
    BlobWriter value;
    std::array<char, 1 << 16> buffer;
    while (const auto count = read_some(file.get(), buffer)) {
      checksum.add({buffer.data(), count});
      value.write({buffer.data(), count});
    }
    if (checksum.text() != std::string_view{header.data(), header.size()}) return std::nullopt;
    return value.finish();
  } catch (const JudgeError&) {
    return std::nullopt;
  }
}

void Cache::put(const Digest& key, const Blob& value) {
  store(entry(key), checksum_of(key, value), value);
}

std::optional<fs::path> Cache::get_in_place(const Digest& key) const {
  const auto expected = get(key_of_checksum(key));
  const auto file = entry(key);
  if (!expected || !open_entry(file)) return std::nullopt;
  try {
    if (checksum_of(key, Blob::from_file(file)) != expected->text()) return std::nullopt;
    return file;
  } catch (const JudgeError&) {
    return std::nullopt;
  }
}

void Cache::put_in_place(const Digest& key, const Blob& value) {
  store(entry(key), "", value);
  put(key_of_checksum(key), Blob::from_text(checksum_of(key, value)));
}

void Cache::store(const fs::path& file, std::string_view header, const Blob& value) {
  if (value.size() > capacity_ / 4) return;
  std::error_code ignored;
  if (!fs::is_directory(file.parent_path(), ignored)) {
    fs::create_directories(folder_.parent_path(), ignored);
    // They hold hidden inputs and answers, and someone else may have made the outer one.
    ::mkdir(folder_.c_str(), 0700);
    ::mkdir(file.parent_path().c_str(), 0700);
  }
  const auto temporary = temporary_sibling(file);
  try {
    const auto target = open_for_writing(temporary);
    write_all(target.get(), header);
    value.for_each_piece([&](std::string_view piece) { write_all(target.get(), piece); });
    if (::rename(temporary.c_str(), file.c_str()) != 0) throw_errno("rename a cache entry");
    written_ += value.size() + disk_block;
  } catch (const JudgeError&) {
    ::unlink(temporary.c_str());
  }
}

// Listing every entry is slow, so a running estimate of the size decides when to.
void Cache::trim() const {
  const auto tally = folder_ / "size";
  const auto earlier = open_entry(tally) ? parse_integer(read_file(tally)) : std::nullopt;
  if (earlier && *earlier >= 0 && static_cast<std::uint64_t>(*earlier) + written_ <= capacity_) {
    return write_file(tally, std::to_string(static_cast<std::uint64_t>(*earlier) + written_));
  }

  std::vector<std::tuple<fs::file_time_type, std::uint64_t, fs::path>> entries;
  std::uint64_t total = 0;
  for (const auto& found : fs::recursive_directory_iterator{folder_}) {
    std::error_code gone;
    const auto size = found.file_size(gone) + disk_block;
    if (gone) continue;
    entries.emplace_back(found.last_write_time(gone), size, found.path());
    total += size;
  }
  std::sort(entries.begin(), entries.end());
  for (const auto& [used, size, path] : entries) {
    if (total <= capacity_ / 4 * 3) break;
    ::unlink(path.c_str());
    total -= size;
  }
  ::unlink(tally.c_str());
  write_file(tally, std::to_string(total));
}

}  // namespace judge
