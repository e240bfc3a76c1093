#include "toolchain/headers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/record.hpp"

namespace judge::toolchain {
namespace {

constexpr long long edits_before_a_header = 3;
constexpr std::chrono::milliseconds least_useful_saving{100};

std::string names_of(const Includes& includes) {
  return join({includes.begin(), includes.end()}, " ");
}

Digest header_key(const Compiler& compiler, const Includes& includes) {
  return key_of("header", compiler.digest(), names_of(includes));
}

Digest shelf_key(const Compiler& compiler) { return key_of("headers", compiler.digest()); }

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

// Of the entries that serve `file` and that `eligible` accepts, the one that saves most.
template <typename Shelf, typename Predicate>
auto best_entry(Shelf& shelf, const Includes& file, Predicate eligible) {
  auto best = shelf.end();
  for (auto entry = shelf.begin(); entry != shelf.end(); ++entry) {
    if (!eligible(entry->second.status) || !serves(entry->first, file)) continue;
    if (best == shelf.end() || saving_of(entry->first) > saving_of(best->first)) best = entry;
  }
  return best;
}

}  // namespace

void Headers::plan(const Compiler& compiler, const std::vector<Includes>& files, Flavour flavour) {
  const std::scoped_lock lock{mutex_};
  Shelf& shelf = shelf_of(compiler);
  // Loading shows which of the cache's headers are still there.
  for (const auto& file : std::set<Includes>{files.begin(), files.end()})
    best_ready(compiler, file);
  std::vector<Includes> existing;
  for (const auto& [includes, entry] : shelf) existing.push_back(includes);

  // Every mutant has the includes of the one program that it comes from.
  for (const auto& includes :
       flavour == Flavour::quick ? files : headers_that_pay(files, existing)) {
    if (!includes.empty()) shelf.try_emplace(includes, Entry{Status::planned});
  }
  if (files.size() > 1) counted_edit_ = true;
}

std::shared_ptr<const Header> Headers::choose(const Compiler& compiler, const Unit& unit) {
  const Includes file = leading_includes(unit.text());
  if (file.empty()) return nullptr;
  std::unique_lock lock{mutex_};
  Shelf& shelf = shelf_of(compiler);
  const auto usable = [](Status status) { return status != Status::failed; };
  if (!unit.from_course && is_edited_often(compiler, file))
    shelf.try_emplace(file, Entry{Status::planned});

  for (;;) {
    auto due = best_entry(shelf, file, usable);
    if (due != shelf.end() && due->second.status == Status::building) {
      due = std::ranges::find(shelf, Status::planned,
                              [](const auto& entry) { return entry.second.status; });
    }
    if (due == shelf.end() || due->second.status != Status::planned)
      return best_ready(compiler, file);

    due->second.status = Status::building;
    lock.unlock();
    auto header = build(compiler, due->first);
    lock.lock();
    due->second = {header ? Status::ready : Status::failed, std::move(header)};
    save_shelf(compiler);
  }
}

Headers::Shelf& Headers::shelf_of(const Compiler& compiler) {
  const Digest key = shelf_key(compiler);
  const auto [shelf, is_new] = shelves_.try_emplace(key);
  if (is_new) {
    for (const auto& line : load_record(cache_, key).value_or(Record{})) {
      const auto names = split_tokens(line);
      shelf->second.try_emplace(Includes(names.begin(), names.end()));
    }
  }
  return shelf->second;
}

std::shared_ptr<const Header> Headers::best_ready(const Compiler& compiler, const Includes& file) {
  Shelf& shelf = shelf_of(compiler);
  const auto built = [](Status status) {
    return status == Status::ready || status == Status::cached;
  };
  for (;;) {
    const auto best = best_entry(shelf, file, built);
    if (best == shelf.end()) return nullptr;
    if (best->second.status == Status::ready) return best->second.header;
    if (auto header = header_from_cache(cache_, compiler, best->first)) {
      best->second = {Status::ready, std::move(header)};
    } else {
      shelf.erase(best);
    }
  }
}

// Counts at most once a process, so that nobody's first run pays for a header this way.
bool Headers::is_edited_often(const Compiler& compiler, const Includes& file) {
  if (std::exchange(counted_edit_, true)) return false;
  Shelf& shelf = shelf_of(compiler);
  best_ready(compiler, file);
  const auto best = best_entry(shelf, file, [](Status status) { return status != Status::failed; });
  const auto saved_already = saving_of(best == shelf.end() ? Includes{} : best->first);
  if (saving_of(file) - saved_already < least_useful_saving) return false;

  const Digest key = key_of("edits", header_key(compiler, file));
  const auto earlier = cache_.get(key);
  const long long edits = 1 + (earlier ? parse_integer(earlier->text()).value_or(0) : 0);
  cache_.put(key, Blob::from_text(std::to_string(edits % edits_before_a_header)));
  return edits >= edits_before_a_header;
}

std::shared_ptr<const Header> Headers::build(const Compiler& compiler, const Includes& includes) {
  try {
    auto header = header_text(includes);
    header->compiled = place_where_gcc_looks(*header);
    if (!compiler.precompile(*header, header->compiled)) {
      return nullptr;
    }
    cache_.put_in_place(header_key(compiler, includes), Blob::from_file(header->compiled));
    return header;
  } catch (const JudgeError&) {
    return nullptr;  // If the machine is in trouble, the compilation that follows will say so.
  }
}

void Headers::save_shelf(const Compiler& compiler) {
  Record record;
  for (const auto& [includes, entry] : shelf_of(compiler)) {
    if (entry.status == Status::ready || entry.status == Status::cached)
      record.push_back(names_of(includes));
  }
  save_record(cache_, shelf_key(compiler), record);
}

}  // namespace judge::toolchain
