#include "intake/walk.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "intake/archive.hpp"
#include "intake/archive_reader.hpp"
#include "intake/clutter.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

using Parts = std::vector<std::string>;
using NextPiece = std::function<std::string_view()>;

// docs/classes.md states these.
constexpr Bytes largest_source = mebibytes(8);
constexpr Bytes largest_inner_archive = mebibytes(256);
constexpr int deepest_archive = 4;
constexpr std::size_t deepest_folder = 64;
constexpr std::size_t sample_size = 8 << 10;

// What one archive may use. A student's archive has its own, so that it cannot spend the class's.
struct Budget {
  std::size_t entries;
  Bytes unpacked;
  Bytes sources;
};
constexpr Budget class_budget{200'000, mebibytes(8 << 10), mebibytes(1 << 10)};
constexpr Budget student_budget{50'000, mebibytes(1 << 10), mebibytes(64)};

class OverBudget : public BadArchive {
 public:
  using BadArchive::BadArchive;
};

class Meter {
 public:
  explicit Meter(const Budget& budget) : budget_{budget} {}

  void count_entry() {
    if (++entries_ > budget_.entries) {
      throw OverBudget{fmt::format("has more than {} entries", budget_.entries)};
    }
  }
  void count_unpacked(std::uint64_t bytes) { count(unpacked_, bytes, budget_.unpacked, "data"); }
  void count_source(std::uint64_t bytes) { count(sources_, bytes, budget_.sources, "source code"); }

 private:
  static void count(std::uint64_t& used, std::uint64_t more, Bytes limit, std::string_view what) {
    if (more > limit.count - used) {
      throw OverBudget{fmt::format("unpacks to more than {} of {}", to_string(limit), what)};
    }
    used += more;
  }

  Budget budget_;
  std::size_t entries_ = 0;
  std::uint64_t unpacked_ = 0;
  std::uint64_t sources_ = 0;
};

std::optional<Blob> read_within(const NextPiece& next, Bytes limit) {
  BlobWriter writer;
  std::uint64_t size = 0;
  for (auto piece = next(); !piece.empty(); piece = next()) {
    size += piece.size();
    if (size > limit.count) return std::nullopt;
    writer.write(piece);
  }
  return writer.finish();
}

Parts followed_by(Parts parts, const Parts& more) {
  parts.insert(parts.end(), more.begin(), more.end());
  return parts;
}

class Walker {
 public:
  Walker(const fs::path& root, const Options& options) : options_{options} {
    const std::string shown = root.lexically_normal().string();
    if (shown != "." && shown != "./") prefix_ = shown.ends_with('/') ? shown : shown + '/';
  }

  void walk_folder(const fs::path& folder, const Parts& parts) {
    for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
      const Parts inner = followed_by(parts, {decode_name(entry.path().filename().string())});
      if (entry.is_symlink()) {
        refuse(inner, symlink_reason);
      } else if (!entry.is_directory() && !entry.is_regular_file()) {
        refuse(inner, special_reason);
      } else if (::access(entry.path().c_str(), entry.is_directory() ? R_OK | X_OK : R_OK) != 0) {
        refuse(inner, "cannot be read: check its permissions");
      } else if (entry.is_regular_file()) {
        take_from_disk(entry.path(), inner);
      } else if (is_bulk_folder(inner.back())) {
        refuse(inner, *clutter_kind(inner));
      } else if (inner.size() > deepest_folder) {
        refuse(inner, fmt::format("more than {} folders deep", deepest_folder));
      } else {
        walk_folder(entry.path(), inner);
      }
    }
  }

  void walk_archive(const Blob& content, const Parts& parts, Meter& meter, int depth) {
    ArchiveReader reader{content};
    std::map<std::string, std::size_t> found_at;  // For hard links.
    std::set<Parts> bulk_folders;
    while (const auto entry = reader.next()) {
      meter.count_entry();
      if (!reader.is_zip()) meter.count_unpacked(entry->size);
      if (entry->kind == ArchiveEntry::Kind::folder || entry->name.parts.empty()) continue;
      Parts inner = followed_by(parts, entry->name.parts);
      const auto bulk = std::find_if(inner.begin(), inner.end() - 1, is_bulk_folder);
      if (bulk != inner.end() - 1) {
        inner.erase(bulk + 1, inner.end());
        if (bulk_folders.insert(inner).second) refuse(inner, *clutter_kind(inner));
      } else if (const auto reason = refusal_of(*entry)) {
        refuse(inner, *reason);
      } else if (entry->kind == ArchiveEntry::Kind::hard_link) {
        take_link(inner, found_at, parse_entry_name(entry->target));
      } else {
        if (!is_archive_name(inner.back())) found_at[entry->name.text()] = found_.size();
        take_from_archive(reader, inner, entry->size, meter, depth);
      }
    }
  }

  std::vector<FoundFile> finish() {
    std::ranges::stable_sort(found_, {}, &FoundFile::parts);
    return std::move(found_);
  }

 private:
  static constexpr const char* symlink_reason = "a symbolic link, which is never followed";
  static constexpr const char* special_reason = "neither a file nor a folder";

  static std::optional<std::string> refusal_of(const ArchiveEntry& entry) {
    if (entry.name.escapes) return "its name reaches outside the archive";
    if (entry.kind == ArchiveEntry::Kind::symlink) return symlink_reason;
    if (entry.kind == ArchiveEntry::Kind::special) return special_reason;
    if (entry.encrypted) return "locked with a password";
    if (entry.name.parts.size() > deepest_folder) return "too many folders deep";
    return std::nullopt;
  }

  void refuse(const Parts& parts, std::string reason, Blob content = {}) {
    found_.push_back({prefix_ + join(parts, "/"), parts, std::move(reason), std::move(content)});
  }
  void accept(const Parts& parts, Blob content) { refuse(parts, "", std::move(content)); }

  void take_from_disk(const fs::path& file, const Parts& parts) {
    const Blob content = Blob::from_file(file);
    BlobReader reader{content};
    if (is_archive_name(parts.back()) && !clutter_kind(parts)) {
      open_inner_archive(content, parts, nullptr, 1);
    } else {
      take_file(parts, content.size(), [&] { return reader.next(); });
    }
  }

  void take_from_archive(ArchiveReader& reader, const Parts& parts, std::uint64_t size,
                         Meter& meter, int depth) {
    const NextPiece next = [&] {
      const std::string_view piece = reader.read();
      if (reader.is_zip()) meter.count_unpacked(piece.size());
      return piece;
    };
    try {
      if (!is_archive_name(parts.back()) || clutter_kind(parts)) {
        take_file(parts, size, next);
        meter.count_source(found_.back().content.size());
      } else if (depth == deepest_archive) {
        refuse(parts, fmt::format("an archive inside {} others", deepest_archive));
      } else if (const auto inner = size > largest_inner_archive.count
                                        ? std::nullopt
                                        : read_within(next, largest_inner_archive)) {
        open_inner_archive(*inner, parts, depth == 0 ? nullptr : &meter, depth + 1);
      } else {
        refuse(parts, "an archive larger than " + to_string(largest_inner_archive));
      }
    } catch (const OverBudget&) {
      throw;
    } catch (const BadArchive& fault) {
      if (!reader.is_zip()) throw;
      refuse(parts, fmt::format("this entry {}", fault.what()));
    }
  }

  // All of it or none, so that no grade rests on a part of what was handed in.
  void open_inner_archive(const Blob& content, const Parts& parts, Meter* shared, int depth) {
    const std::size_t before = found_.size();
    Meter own{student_budget};
    try {
      walk_archive(content, parts, shared != nullptr ? *shared : own, depth);
      if (found_.size() == before) refuse(parts, "an empty archive");
    } catch (const BadArchive& fault) {
      if (shared != nullptr && dynamic_cast<const OverBudget*>(&fault) != nullptr) throw;
      found_.resize(before);
      refuse(parts, fmt::format("this file {}", fault.what()));
    }
  }

  void take_file(const Parts& parts, std::uint64_t size, const NextPiece& next) {
    const std::string& name = parts.back();
    if (const auto kind = clutter_kind(parts)) return refuse(parts, *kind);
    if (!options_.is_source(name)) {
      const Blob start = Blob::from_text(std::string{next().substr(0, sample_size)});
      return refuse(parts, "not source code: " + options_.describe(name, start),
                    name.ends_with(".txt") ? start : Blob{});
    }
    const auto content =
        size > largest_source.count ? std::nullopt : read_within(next, largest_source);
    if (content) return accept(parts, *content);
    refuse(parts, "a source file larger than " + to_string(largest_source));
  }

  // tar stores a second name for the same file as a link to the first.
  void take_link(const Parts& parts, const std::map<std::string, std::size_t>& found_at,
                 const EntryName& target) {
    const auto original = found_at.find(target.text());
    if (target.escapes || original == found_at.end() || !found_[original->second].is_source() ||
        !options_.is_source(parts.back()) || clutter_kind(parts)) {
      return refuse(parts, "a link to no source file of its archive");
    }
    accept(parts, found_[original->second].content);
  }

  const Options& options_;
  std::string prefix_;
  std::vector<FoundFile> found_;
};

}  // namespace

std::vector<FoundFile> find_files(const fs::path& root, const Options& options) {
  Walker walker{root, options};
  if (fs::is_directory(root)) {
    walker.walk_folder(root, {});
    return walker.finish();
  }
  try {
    Meter meter{class_budget};
    walker.walk_archive(Blob::from_file(root), {}, meter, 0);
  } catch (const BadArchive& fault) {
    throw UserError{{root},
                    fmt::format("this file {}", fault.what()),
                    "download it again, or unpack it yourself and name the folder"};
  }
  return walker.finish();
}

}  // namespace judge::intake
