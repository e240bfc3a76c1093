#include "support/cache.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <ctime>
#include <tuple>
#include <vector>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/scratch.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

constexpr std::uint64_t disk_block = 4096;
constexpr std::size_t checksum_length = 32;

// Detects damage, several times faster than a digest would. It covers the key, so an entry that was
// copied over another counts as damaged too.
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

// Also marks the entry as recently used. To spare the disk, it does that at most once an hour.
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

// The entries get a subfolder, so that eviction never deletes a file that someone put in `folder`.
Cache::Cache(const fs::path& folder, std::uint64_t capacity)
    : folder_{fs::absolute(folder) / "judge-entries"}, capacity_{capacity} {}

Cache::~Cache() { trim(); }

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
    // These folders are private because they hold hidden inputs and answers.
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
  if (written_ > capacity_ / 16) trim();
}

void Cache::trim() noexcept {
  const std::unique_lock lock{trimming_, std::try_to_lock};
  if (!lock || written_ == 0) return;
  const std::uint64_t written = written_.exchange(0);
  try {
    evict(written);
  } catch (const std::exception&) {
    // The next trim tries again.
    written_ += written;
  }
}

// Listing every entry is slow, so the file "size" keeps an estimate of the total, and the entries
// are listed only once that passes the capacity.
void Cache::evict(std::uint64_t written) const {
  const auto size_file = folder_ / "size";
  const auto earlier = open_entry(size_file) ? parse_integer(read_file(size_file)) : std::nullopt;
  if (earlier && *earlier >= 0 && static_cast<std::uint64_t>(*earlier) + written <= capacity_) {
    return write_file(size_file, std::to_string(static_cast<std::uint64_t>(*earlier) + written));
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
  ::unlink(size_file.c_str());
  write_file(size_file, std::to_string(total));
}

}  // namespace judge
