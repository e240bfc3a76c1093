#include "toolchain/headers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/record.hpp"

namespace judge::toolchain {
namespace {

constexpr long long edits_before_a_header = 3;
constexpr int unplanned_files_before_a_header = 5;
constexpr std::chrono::milliseconds least_useful_saving{100};
constexpr std::size_t most_headers_in_index = 64;
constexpr std::size_t most_recent_files = 100;

std::string names_of(const Includes& includes) {
  return join({includes.begin(), includes.end()}, " ");
}

Digest header_key(const Compiler& compiler, const Includes& includes) {
  return key_of("header", compiler.digest(), names_of(includes));
}

// The key of the list of headers that the cache has for a compiler.
Digest index_key(const Compiler& compiler) { return key_of("headers", compiler.digest()); }

std::shared_ptr<Header> header_text(const Includes& includes) {
  auto header = std::make_shared<Header>();
  std::string text;
  for (const auto& name : includes) text += fmt::format("#include <{}>\n", name);
  write_file(header->file(), text);
  return header;
}

fs::path place_where_gcc_looks(const Header& header) { return header.file().string() + ".gch"; }

std::shared_ptr<const Header> header_from_cache(const Cache& cache, const Compiler& compiler,
                                                const Includes& includes) {
  const auto compiled = cache.get_in_place(header_key(compiler, includes));
  if (!compiled) return nullptr;
  auto header = header_text(includes);
  header->compiled = fs::absolute(*compiled);
  fs::create_symlink(header->compiled, place_where_gcc_looks(*header));
  return header;
}

// Returns the entry that saves most, among those that serve `file` and have an `eligible` status.
template <typename Entries, typename Predicate>
auto best_entry(Entries& entries, const Includes& file, Predicate eligible) {
  auto best = entries.end();
  for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
    if (!eligible(entry->second.status) || !serves(entry->first, file)) continue;
    if (best == entries.end() || saving_of(entry->first) > saving_of(best->first)) best = entry;
  }
  return best;
}

}  // namespace

void PrecompiledHeaders::plan(const Compiler& compiler, const std::vector<Includes>& files,
                              BuildMode mode) {
  const std::scoped_lock lock{mutex_};
  Entries& entries = entries_of(compiler);
  // Loading shows which of the cache's headers are still there.
  for (const auto& file : std::set<Includes>{files.begin(), files.end()})
    best_ready(compiler, file);
  std::vector<Includes> existing;
  for (const auto& [includes, entry] : entries) existing.push_back(includes);

  // Every mutant has the includes of the one program that it comes from.
  for (const auto& includes :
       mode == BuildMode::quick ? files : headers_that_pay(files, existing)) {
    if (!includes.empty()) entries.try_emplace(includes, Entry{Status::planned});
  }
  if (files.size() > 1) counted_edit_ = true;
}

void PrecompiledHeaders::plan_from_recent(const Compiler& compiler, const Includes& file) {
  std::unique_lock lock{mutex_};
  if (recent_.size() == most_recent_files) recent_.erase(recent_.begin());
  recent_.push_back(file);
  const auto files = recent_;
  lock.unlock();
  plan(compiler, files, BuildMode::judged);
}

Includes leading_includes(const BuildInput& input) {
  Includes shared = leading_includes(input.text());
  for (const auto& source : input.sources) {
    const Includes own = leading_includes(input.files.at(source).memory());
    std::erase_if(shared, [&](const std::string& name) { return !own.contains(name); });
  }
  return shared;
}

std::shared_ptr<const Header> PrecompiledHeaders::choose(const Compiler& compiler,
                                                         const BuildInput& input) {
  const Includes file = leading_includes(input);
  if (file.empty()) return nullptr;
  std::unique_lock lock{mutex_};
  Entries& entries = entries_of(compiler);
  const auto usable = [](Status status) { return status != Status::failed; };
  if (!input.from_course && is_edited_often(compiler, file))
    entries.try_emplace(file, Entry{Status::planned});

  for (;;) {
    auto due = best_entry(entries, file, usable);
    if (due != entries.end() && due->second.status == Status::building) {
      due = std::ranges::find(entries, Status::planned,
                              [](const auto& entry) { return entry.second.status; });
    }
    if (due == entries.end() || due->second.status != Status::planned)
      return best_ready(compiler, file);

    due->second.status = Status::building;
    lock.unlock();
    auto header = build(compiler, due->first);
    lock.lock();
    due->second = {header ? Status::ready : Status::failed, std::move(header)};
    save_index(compiler);
  }
}

std::shared_ptr<const Header> PrecompiledHeaders::once_it_pays(const Compiler& compiler,
                                                               const Includes& includes) {
  std::unique_lock lock{mutex_};
  if (auto header = best_ready(compiler, includes)) return header;
  if (++unplanned_files_[header_key(compiler, includes)] != unplanned_files_before_a_header) {
    return nullptr;
  }
  lock.unlock();
  auto header = build(compiler, includes);
  lock.lock();
  entries_of(compiler)[includes] = {header ? Status::ready : Status::failed, header};
  save_index(compiler);
  return header;
}

PrecompiledHeaders::Entries& PrecompiledHeaders::entries_of(const Compiler& compiler) {
  const Digest key = index_key(compiler);
  const auto [entries, is_new] = entries_.try_emplace(key);
  if (is_new) {
    Record index = load_record(cache_, key).value_or(Record{});
    for (const auto& line : index["headers"]) {
      const auto names = split_tokens(line);
      entries->second.try_emplace(Includes(names.begin(), names.end()));
    }
  }
  return entries->second;
}

std::shared_ptr<const Header> PrecompiledHeaders::best_ready(const Compiler& compiler,
                                                             const Includes& file) {
  Entries& entries = entries_of(compiler);
  const auto built = [](Status status) {
    return status == Status::ready || status == Status::cached;
  };
  for (;;) {
    const auto best = best_entry(entries, file, built);
    if (best == entries.end()) return nullptr;
    if (best->second.status == Status::ready) return best->second.header;
    if (auto header = header_from_cache(cache_, compiler, best->first)) {
      best->second = {Status::ready, std::move(header)};
    } else {
      entries.erase(best);
    }
  }
}

// Counts one more compilation of a file with these includes, and says whether it now deserves its
// own header. It counts once a batch at most, so that a first run never pays for such a header.
bool PrecompiledHeaders::is_edited_often(const Compiler& compiler, const Includes& file) {
  if (std::exchange(counted_edit_, true)) return false;
  Entries& entries = entries_of(compiler);
  best_ready(compiler, file);
  const auto best =
      best_entry(entries, file, [](Status status) { return status != Status::failed; });
  const auto saved_already = saving_of(best == entries.end() ? Includes{} : best->first);
  if (saving_of(file) - saved_already < least_useful_saving) return false;

  const Digest key = key_of("edits", header_key(compiler, file));
  const auto earlier = cache_.get(key);
  const long long edits = 1 + (earlier ? parse_integer(earlier->text()).value_or(0) : 0);
  cache_.put(key, Blob::from_text(std::to_string(edits % edits_before_a_header)));
  return edits >= edits_before_a_header;
}

std::shared_ptr<const Header> PrecompiledHeaders::build(const Compiler& compiler,
                                                        const Includes& includes) {
  try {
    auto header = header_text(includes);
    header->compiled = place_where_gcc_looks(*header);
    if (!compiler.precompile(*header, header->compiled)) return nullptr;
    cache_.put_in_place(header_key(compiler, includes), Blob::from_file(header->compiled));
    return header;
  } catch (const JudgeError&) {
    return nullptr;  // If the machine is in trouble, the compilation that follows will say so.
  }
}

void PrecompiledHeaders::save_index(const Compiler& compiler) {
  // The headers that this batch used come first, so that a full index loses only unused ones.
  Words headers;
  for (const Status status : {Status::ready, Status::cached}) {
    for (const auto& [includes, entry] : entries_of(compiler)) {
      if (entry.status == status) headers.push_back(names_of(includes));
    }
  }
  headers.resize(std::min(headers.size(), most_headers_in_index));
  save_record(cache_, index_key(compiler), {{"headers", headers}});
}

}  // namespace judge::toolchain
