#include "archive/archive.hpp"

#include <fmt/format.h>

#include <array>
#include <map>

#include "archive/names.hpp"
#include "archive/reader.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::archive {
namespace {

std::size_t archive_extension_size(std::string_view file_name) {
  constexpr std::array<std::string_view, 8> extensions{".zip", ".kpp",     ".tar",    ".tar.gz",
                                                       ".tgz", ".tar.bz2", ".tar.xz", ".tar.zst"};
  const std::string lower = ascii_lower(file_name);
  for (const std::string_view extension : extensions) {
    if (lower.ends_with(extension)) return extension.size();
  }
  return 0;
}

// Shows the decoder every name. It stops at the limits, which the extraction then reports.
void detect_name_encoding(const fs::path& file, const ExtractionLimits& limits,
                          NameDecoder& names) {
  ArchiveReader reader{Blob::from_file(file), names};
  std::uint64_t size = 0;
  for (std::size_t count = 0; count < limits.entries && size <= limits.total.count; ++count) {
    const auto entry = reader.next();
    if (!entry) break;
    size += entry->size;
  }
  names.detect();
}

class Extraction {
 public:
  Extraction(const fs::path& file, const fs::path& folder, const ExtractionLimits& limits,
             NameDecoder& names)
      : reader_{Blob::from_file(file), names}, folder_{fs::canonical(folder)}, limits_{limits} {}

  void run() {
    std::size_t count = 0;
    while (const auto entry = reader_.next()) {
      if (++count > limits_.entries) {
        throw BadArchive{fmt::format("has more than {} entries", limits_.entries)};
      }
      unpack(*entry);
    }
    // Symlinks come last, so that nothing is ever written through one.
    for (const auto& [name, target] : symlinks_) make_symlink(name, target);
    for (const auto& [name, target] : symlinks_) check_symlink(name);
  }

 private:
  [[noreturn]] static void refuse(const std::string& name, std::string_view fault) {
    throw BadArchive{fmt::format("has an entry \"{}\" that {}", printable(name), fault)};
  }

  void unpack(const ArchiveEntry& entry) {
    using Kind = ArchiveEntry::Kind;
    const auto& parts = entry.name.parts;
    const std::string name = entry.name.text();
    if (entry.name.escapes) refuse(name, "reaches outside the archive");
    if (parts.empty() || parts.front() == "__MACOSX" || parts.back().starts_with("._")) return;
    if (entry.encrypted) refuse(name, "needs a password");
    if (entry.kind == Kind::special) refuse(name, "is neither a file nor a folder");
    if (entry.kind != Kind::folder) check_spelling(entry);

    const fs::path path = folder_ / name;
    std::error_code error;
    fs::create_directories(entry.kind == Kind::folder ? path : path.parent_path(), error);
    if (error || (entry.kind != Kind::folder && fs::is_directory(path, error))) {
      refuse(name, "clashes with another, or has too long a name");
    }
    if (entry.kind == Kind::file) write_entry(entry, path);
    if (entry.kind == Kind::symlink) symlinks_[name] = entry.target;
    if (entry.kind == Kind::hard_link) copy_entry(entry, path);
  }

  // A file may be stored twice, and then the later one wins. But two names that became equal only
  // when they were decoded are two files, and one must not replace the other.
  void check_spelling(const ArchiveEntry& entry) {
    const std::string name = entry.name.text();
    const std::string stored = parse_entry_name(entry.stored_name).text();
    if (stored_names_.try_emplace(name, stored).first->second != stored) {
      refuse(name, "has the same name as another, in a different encoding");
    }
  }

  void check_room_for(std::uint64_t bytes) const {
    if (bytes > limits_.total.count - written_) {
      throw BadArchive{"unpacks to more than " + to_string(limits_.total)};
    }
  }

  void write_entry(const ArchiveEntry& entry, const fs::path& path) {
    check_room_for(entry.size);
    const Descriptor file = open_for_writing(path);
    for (auto piece = reader_.read(); !piece.empty(); piece = reader_.read()) {
      check_room_for(piece.size());
      written_ += piece.size();
      write_all(file.get(), piece);
    }
    if (entry.executable) fs::permissions(path, fs::perms::owner_exec, fs::perm_options::add);
  }

  void copy_entry(const ArchiveEntry& entry, const fs::path& path) {
    const EntryName target = parse_entry_name(entry.target);
    const fs::path original = folder_ / target.text();
    std::error_code error;
    if (target.escapes || !fs::is_regular_file(original, error)) {
      refuse(entry.name.text(), "links to no file of the archive");
    }
    if (original == path) return;
    check_room_for(fs::file_size(original));
    written_ += fs::file_size(original);
    fs::copy_file(original, path, fs::copy_options::overwrite_existing);
  }

  // All folders exist by now. So this fails if some entry has the link's name among its folders.
  void make_symlink(const std::string& name, const std::string& target) const {
    std::error_code error;
    fs::create_symlink(target, folder_ / name, error);
    if (error) refuse(name, "is a symlink that clashes with another entry");
  }

  void check_symlink(const std::string& name) const {
    std::error_code error;
    const fs::path target = fs::canonical(folder_ / name, error);
    if (error || !is_within(target, folder_)) {
      refuse(name, "is a symlink to nothing inside the archive");
    }
    if (is_within(folder_ / name, target)) refuse(name, "is a symlink to a folder that holds it");
  }

  ArchiveReader reader_;
  fs::path folder_;
  ExtractionLimits limits_;
  std::uint64_t written_ = 0;
  std::map<std::string, std::string> symlinks_;      // From a name to its target.
  std::map<std::string, std::string> stored_names_;  // From a name to its bytes.
};

}  // namespace

bool is_archive_name(std::string_view file_name) { return archive_extension_size(file_name) > 0; }

std::string_view without_extension(std::string_view file_name) {
  const std::size_t size = archive_extension_size(file_name);
  return file_name.substr(0, size > 0 ? file_name.size() - size : file_name.rfind('.'));
}

std::vector<Diagnostic> extract_archive(const fs::path& archive, const fs::path& folder,
                                        const ExtractionLimits& limits,
                                        const std::string& encoding) {
  fs::create_directories(folder);
  try {
    NameDecoder names{encoding};
    if (encoding.empty()) detect_name_encoding(archive, limits, names);
    Extraction{archive, folder, limits, names}.run();
    return names.warnings(archive);
  } catch (const BadArchive& fault) {
    throw UserError{{archive},
                    fmt::format("this file {}", fault.what()),
                    "get the archive again, or unpack it yourself and name the folder"};
  }
}

}  // namespace judge::archive
