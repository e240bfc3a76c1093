#include "toolchain/store.hpp"

#include "support/files.hpp"
#include "toolchain/record.hpp"

// A key's record holds the log and then the names of the program's files, none for a compile error.
// Each file is an entry of its own.
namespace judge::toolchain {

bool Store::has(const Digest& key) const { return load_record(cache_, key).has_value(); }

Compiled Store::obtain(const Digest& key, const std::function<Compiled()>& compile) {
  const auto slot = slot_for(key);
  const std::scoped_lock lock{slot->mutex};
  if (auto folder = slot->folder.lock()) return {std::move(folder), slot->log};

  std::optional<Compiled> compiled = restore(key);
  if (!compiled) {
    compiled = compile();
    save(key, *compiled);
  }
  slot->folder = compiled->folder;
  slot->log = compiled->log;
  return std::move(*compiled);
}

std::shared_ptr<Store::Slot> Store::slot_for(const Digest& key) {
  const std::scoped_lock lock{mutex_};
  std::erase_if(slots_, [](const auto& entry) {
    if (entry.second.use_count() > 1) return false;
    const std::scoped_lock unused{entry.second->mutex};
    return entry.second->folder.expired();
  });
  auto& slot = slots_[key];
  if (!slot) slot = std::make_shared<Slot>();
  return slot;
}

std::optional<Compiled> Store::restore(const Digest& key) const {
  const auto record = load_record(cache_, key);
  if (!record || record->empty()) return std::nullopt;
  if (record->size() == 1) return Compiled{.log = record->front()};

  const auto folder = std::make_shared<ScratchFolder>();
  for (auto name = record->begin() + 1; name != record->end(); ++name) {
    const auto content = cache_.get(key_of(key, *name));
    const fs::path file = folder->path() / *name;
    if (!content || !is_within(file, folder->path())) return std::nullopt;
    fs::create_directories(file.parent_path());
    content->save_to(file);
    fs::permissions(file, static_cast<fs::perms>(0755));
  }
  return Compiled{folder, record->front()};
}

void Store::save(const Digest& key, const Compiled& compiled) {
  Record record{compiled.log};
  if (compiled.folder) {
    const fs::path& folder = compiled.folder->path();
    for (const auto& entry : fs::recursive_directory_iterator{folder}) {
      if (entry.is_symlink() || !entry.is_regular_file()) continue;
      record.push_back(entry.path().lexically_relative(folder));
      cache_.put(key_of(key, record.back()), Blob::from_file(entry.path()));
    }
    if (record.size() == 1) return;
  }
  save_record(cache_, key, record);
}

}  // namespace judge::toolchain
