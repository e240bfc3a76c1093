#include "toolchain/build_cache.hpp"

#include <utility>

#include "model/file_set.hpp"
#include "support/text.hpp"
#include "toolchain/record.hpp"

// A key's record holds the compiler's log, the `code` that was rejected, and the names of the
// program's files. A compile error has no files. The content of each file is a cache entry of its
// own.
namespace judge::toolchain {

bool BuildCache::has(const Digest& key) const { return load_record(cache_, key).has_value(); }

Compiled BuildCache::obtain(const Digest& key, CachedErrors cached_errors,
                            const std::function<Compiled()>& compile) {
  const auto slot = slot_for(key);
  const std::scoped_lock lock{slot->mutex};
  if (auto folder = slot->folder.lock())
    return {.folder = std::move(folder), .log = slot->log, .rejected_code = slot->rejected_code};

  if (auto error = std::exchange(slot->error_to_hand_on, {})) return std::move(*error);

  std::optional<Compiled> compiled = restore(key);
  if (!compiled || (!compiled->folder && cached_errors != CachedErrors::trust)) {
    compiled = compile();
    if (compiled->cacheable) save(key, *compiled);
  }
  if (!compiled->folder && cached_errors == CachedErrors::hand_on)
    slot->error_to_hand_on = compiled;
  slot->folder = compiled->folder;
  slot->log = compiled->log;
  slot->rejected_code = compiled->rejected_code;
  return std::move(*compiled);
}

std::shared_ptr<BuildCache::Slot> BuildCache::slot_for(const Digest& key) {
  const std::scoped_lock lock{mutex_};
  std::erase_if(slots_, [](const auto& entry) {
    if (entry.second.use_count() > 1) return false;
    const std::scoped_lock unused{entry.second->mutex};
    return entry.second->folder.expired() && !entry.second->error_to_hand_on;
  });
  auto& slot = slots_[key];
  if (!slot) slot = std::make_shared<Slot>();
  return slot;
}

std::optional<Compiled> BuildCache::restore(const Digest& key) const {
  auto record = load_record(cache_, key);
  if (!record) return std::nullopt;
  Compiled compiled{.log = join((*record)["log"], "")};
  for (const auto& text : (*record)["rejected"]) {
    const auto space = text.find(' ');
    const auto piece = parse_integer(text.substr(0, space));
    if (!piece) return std::nullopt;
    compiled.rejected_code[static_cast<std::size_t>(*piece)] = text.substr(space + 1);
  }
  FileSet::Files files;
  for (const auto& name : (*record)["files"]) {
    const auto content = cache_.get(key_of(key, name));
    if (!content) return std::nullopt;
    files.emplace(name, *content);
  }
  if (files.empty()) return compiled;

  compiled.folder = std::make_shared<ScratchFolder>();
  FileSet{std::move(files)}.write_to(compiled.folder->path());
  make_executable(compiled.folder->path());
  return compiled;
}

void BuildCache::save(const Digest& key, const Compiled& compiled) {
  const FileSet files = compiled.folder ? FileSet::read_from(compiled.folder->path()) : FileSet{};
  // A program without files would be restored as a compile error.
  if (compiled.folder && files.empty()) return;
  Record record{{"log", {compiled.log}}};
  for (const auto& [piece, log] : compiled.rejected_code) {
    record["rejected"].push_back(std::to_string(piece) + " " + log);
  }
  for (const auto& [name, content] : files) {
    record["files"].push_back(name);
    cache_.put(key_of(key, name), content);
  }
  save_record(cache_, key, record);
}

}  // namespace judge::toolchain
