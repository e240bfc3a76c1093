#include "intake/walk.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "archive/archive.hpp"
#include "archive/reader.hpp"
#include "intake/file_kinds.hpp"
#include "intake/tool_files.hpp"
#include "lms/download.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/family.hpp"

namespace judge::intake {
namespace {

using Parts = std::vector<std::string>;
using NextPiece = std::function<std::string_view()>;

// docs/classes.md states these limits.
constexpr Bytes largest_source = mebibytes(8);
constexpr Bytes largest_inner_archive = mebibytes(256);
constexpr int deepest_archive = 4;
constexpr std::size_t deepest_folder = 64;
constexpr std::size_t deepest_lms_file = 3;
constexpr std::size_t sample_size = 8 << 10;

// The limits of one archive. Each student's archive has its own, so that one student cannot use up
// the class's.
struct Budget {
  std::size_t entries;
  Bytes unpacked;
  Bytes sources;
};
constexpr Budget class_budget{200'000, mebibytes(8 << 10), mebibytes(1 << 10)};
constexpr Budget student_budget{50'000, mebibytes(1 << 10), mebibytes(64)};

class OverBudget : public archive::BadArchive {
 public:
  using BadArchive::BadArchive;
};

// Counts what an archive has used, and throws OverBudget when that is too much.
class Usage {
 public:
  explicit Usage(const Budget& budget) : budget_{budget} {}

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

// Such a file may hold source code, but the judge does not open it.
bool may_hold_source(const std::string& name) {
  const std::string lower = ascii_lower(name);
  return std::ranges::any_of(std::array{".7z", ".rar", ".gz", ".alz", ".egg", ".jar", ".ipynb"},
                             [&](const char* extension) { return lower.ends_with(extension); });
}

Parts followed_by(Parts parts, const Parts& more) {
  parts.insert(parts.end(), more.begin(), more.end());
  return parts;
}

class Walker {
 public:
  Walker(const fs::path& root, const Options& options, archive::NameDecoder& names)
      : options_{options}, problems_{problems_graded(options)}, names_{names} {
    const std::string shown = root.lexically_normal().string();
    if (shown != "." && shown != "./") prefix_ = shown.ends_with('/') ? shown : shown + '/';
  }

  void walk_folder(const fs::path& folder, const Parts& parts) {
    for (const fs::directory_entry& entry : fs::directory_iterator{folder}) {
      const Parts inner = followed_by(parts, {names_.decode(entry.path().filename().string())});
      if (entry.is_symlink()) {
        skip(inner, symlink_reason);
      } else if (!entry.is_directory() && !entry.is_regular_file()) {
        skip(inner, special_reason);
      } else if (::access(entry.path().c_str(), entry.is_directory() ? R_OK | X_OK : R_OK) != 0) {
        skip(inner, "cannot be read: check its permissions");
      } else if (entry.is_regular_file()) {
        take_from_disk(entry.path(), inner);
      } else if (is_large_tool_folder(inner.back())) {
        skip(inner, *tool_file_kind(inner));
      } else if (inner.size() > deepest_folder) {
        skip(inner, fmt::format("more than {} folders deep", deepest_folder));
      } else {
        walk_folder(entry.path(), inner);
      }
    }
  }

  void walk_archive(const Blob& content, const Parts& parts, Usage& usage, int depth) {
    archive::ArchiveReader reader{content, names_};
    std::map<std::string, std::size_t> found_at;  // Indexes into `found_`, for hard links.
    std::set<Parts> tool_folders;
    while (const auto entry = reader.next()) {
      usage.count_entry();
      if (!reader.is_zip()) usage.count_unpacked(entry->size);
      if (entry->kind == archive::ArchiveEntry::Kind::folder || entry->name.parts.empty()) continue;
      Parts inner = followed_by(parts, entry->name.parts);
      const auto tool_folder = std::find_if(inner.begin(), inner.end() - 1, is_large_tool_folder);
      if (tool_folder != inner.end() - 1) {
        inner.erase(tool_folder + 1, inner.end());
        if (tool_folders.insert(inner).second) skip(inner, *tool_file_kind(inner));
      } else if (const auto reason = reason_to_skip(*entry)) {
        skip(inner, *reason);
      } else if (entry->kind == archive::ArchiveEntry::Kind::hard_link) {
        take_link(inner, found_at, archive::parse_entry_name(entry->target));
      } else {
        if (!archive::is_archive_name(inner.back())) found_at[entry->name.text()] = found_.size();
        take_from_archive(reader, inner, entry->size, usage, depth);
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

  static std::optional<std::string> reason_to_skip(const archive::ArchiveEntry& entry) {
    if (entry.name.escapes) return "its name reaches outside the archive";
    if (entry.kind == archive::ArchiveEntry::Kind::symlink) return symlink_reason;
    if (entry.kind == archive::ArchiveEntry::Kind::special) return special_reason;
    if (entry.encrypted) return "locked with a password";
    if (entry.name.parts.size() > deepest_folder) return "too many folders deep";
    return std::nullopt;
  }

  void skip(const Parts& parts, std::string reason, SkipKind kind = SkipKind::unopened,
            Blob content = {}) {
    if (tool_file_kind(parts) || is_project_file(parts.back())) kind = SkipKind::irrelevant;
    found_.push_back(
        {prefix_ + join(parts, "/"), parts, std::move(reason), kind, std::move(content)});
  }
  void accept(const Parts& parts, Blob content) {
    found_.push_back({.path = prefix_ + join(parts, "/"),
                      .parts = parts,
                      .content = std::move(content),
                      .is_whole = true});
  }

  void take_from_disk(const fs::path& file, const Parts& parts) {
    const Blob content = Blob::from_file(file);
    BlobReader reader{content};
    if (archive::is_archive_name(parts.back()) && !tool_file_kind(parts)) {
      open_inner_archive(content, parts, nullptr, 1);
    } else {
      take_file(parts, content.size(), [&] { return reader.next(); });
    }
  }

  void take_from_archive(archive::ArchiveReader& reader, const Parts& parts, std::uint64_t size,
                         Usage& usage, int depth) {
    const NextPiece next = [&] {
      const std::string_view piece = reader.read();
      if (reader.is_zip()) usage.count_unpacked(piece.size());
      return piece;
    };
    try {
      if (!archive::is_archive_name(parts.back()) || tool_file_kind(parts)) {
        take_file(parts, size, next);
        usage.count_source(found_.back().content.size());
      } else if (depth == deepest_archive) {
        skip(parts, fmt::format("an archive inside {} others", deepest_archive));
      } else if (const auto inner = size > largest_inner_archive.count
                                        ? std::nullopt
                                        : read_within(next, largest_inner_archive)) {
        open_inner_archive(*inner, parts, depth == 0 ? nullptr : &usage, depth + 1);
      } else {
        skip(parts, "an archive larger than " + to_string(largest_inner_archive));
      }
    } catch (const OverBudget&) {
      throw;
    } catch (const archive::BadArchive& fault) {
      if (!reader.is_zip()) throw;
      skip(parts, fmt::format("this entry {}", fault.what()));
    }
  }

  // Takes all of the archive or none of it, so that no grade rests on a part of what was handed in.
  // `shared` is the usage of the student's archive around this one, or null if there is none.
  void open_inner_archive(const Blob& content, const Parts& parts, Usage* shared, int depth) {
    const std::size_t before = found_.size();
    Usage own{student_budget};
    try {
      walk_archive(content, parts, shared != nullptr ? *shared : own, depth);
      if (found_.size() == before) skip(parts, "an empty archive");
    } catch (const archive::BadArchive& fault) {
      if (shared != nullptr && dynamic_cast<const OverBudget*>(&fault) != nullptr) throw;
      found_.resize(before);
      skip(parts, fmt::format("this file {}", fault.what()));
    }
  }

  void take_file(const Parts& parts, std::uint64_t size, const NextPiece& next) {
    const std::string& name = parts.back();
    if (const auto kind = tool_file_kind(parts)) {
      const bool marks_package =
          name == "__init__.py" && !tool_file_kind({parts.begin(), parts.end() - 1});
      return marks_package ? take_part(parts, size, next) : skip(parts, *kind);
    }
    if (lms::is_lms_file(name) && parts.size() <= deepest_lms_file) {
      return skip(parts, "not source code: a list of the download's files", SkipKind::irrelevant,
                  read_within(next, largest_inner_archive).value_or(Blob{}));
    }
    const std::string source = source_name(name, options_);
    if (!options_.is_source(source) && may_be_part(name, problems_))
      return take_part(parts, size, next);
    if (!options_.is_source(source)) {
      const Blob start = Blob::from_text(std::string{next().substr(0, sample_size)});
      return skip_document(parts, start, name.ends_with(".txt") ? start : Blob{});
    }
    const auto content =
        size > largest_source.count ? std::nullopt : read_within(next, largest_source);
    if (!content) return skip(parts, "a source file larger than " + to_string(largest_source));
    if (source == name) return accept(parts, *content);
    skip(parts, "not source code: its name ends in .txt", SkipKind::source, *content);
  }

  void skip_document(const Parts& parts, const Blob& start, Blob kept) {
    const std::string& name = parts.back();
    const std::string reason = syntax::is_header(name)
                                   ? "a header that is not a part of a graded submission"
                                   : "not source code: " + options_.describe(name, start);
    skip(parts, tool_file_kind(parts).value_or(reason),
         may_hold_source(name) ? SkipKind::unopened : SkipKind::document, std::move(kept));
  }

  // A header, a Makefile or a data file is listed as skipped unless a submission takes it.
  void take_part(const Parts& parts, std::uint64_t size, const NextPiece& next) {
    const auto content =
        size > largest_source.count ? std::nullopt : read_within(next, largest_source);
    if (!content) return skip(parts, "a file larger than " + to_string(largest_source));
    skip_document(parts, *content, *content);
    found_.back().is_whole = true;
  }

  // tar stores a second name for the same file as a link to the first.
  void take_link(const Parts& parts, const std::map<std::string, std::size_t>& found_at,
                 const archive::EntryName& target) {
    const auto original = found_at.find(target.text());
    if (target.escapes || original == found_at.end() || !found_[original->second].is_source() ||
        !options_.is_source(parts.back()) || tool_file_kind(parts)) {
      return skip(parts, "a link to no source file of its archive");
    }
    accept(parts, found_[original->second].content);
  }

  const Options& options_;
  std::vector<const ProblemName*> problems_;
  archive::NameDecoder& names_;
  std::string prefix_;
  std::vector<FoundFile> found_;
};

std::vector<FoundFile> walk_root(const fs::path& root, const Options& options,
                                 archive::NameDecoder& names) {
  Walker walker{root, options, names};
  if (fs::is_directory(root)) {
    walker.walk_folder(root, {});
    return walker.finish();
  }
  try {
    Usage usage{class_budget};
    walker.walk_archive(Blob::from_file(root), {}, usage, 0);
  } catch (const archive::BadArchive& fault) {
    throw UserError{{root},
                    fmt::format("this file {}", fault.what()),
                    "download it again, or unpack it yourself and name the folder"};
  }
  return walker.finish();
}

}  // namespace

std::string source_name(const std::string& file_name, const Options& options) {
  const std::string inner{archive::without_extension(file_name)};
  const bool hides_source = ascii_lower(file_name).ends_with(".txt") &&
                            !options.is_source(file_name) && options.is_source(inner);
  return hides_source ? inner : file_name;
}

std::vector<FoundFile> find_files(const fs::path& root, const Options& options,
                                  archive::NameDecoder& names) {
  std::vector<FoundFile> files = walk_root(root, options, names);
  // Decoded names split into other parts, and these decide which files are read.
  if (names.detect()) files = walk_root(root, options, names);
  return files;
}

}  // namespace judge::intake
