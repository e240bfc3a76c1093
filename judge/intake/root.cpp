#include "intake/root.hpp"

#include <unistd.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <span>

#include "archive/archive.hpp"
#include "intake/path_names.hpp"
#include "support/files.hpp"

namespace judge::intake {
namespace {

// Returns the path's own name, then those of the folders around it.
std::vector<std::string> names_upward(const fs::path& path, archive::NameDecoder& decoder) {
  std::vector<std::string> names;
  for (const fs::path& part : path.relative_path()) names.push_back(decoder.decode(part.string()));
  if (decoder.detect()) return names_upward(path, decoder);
  std::ranges::reverse(names);
  if (names.empty()) names.emplace_back("/");
  return names;
}

fs::path absolute_of(const fs::path& path) {
  const fs::path normal = fs::absolute(path).lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

lms::Download as_download(const fs::path& path, const std::vector<FoundFile>& files,
                          const std::string& encoding) {
  lms::Download download{.path = path, .encoding = encoding};
  for (const FoundFile& file : files) download.files.push_back({file.parts, file.content});
  return download;
}

Root open_root(const fs::path& path, const Options& options, std::vector<Diagnostic>& warnings) {
  archive::NameDecoder decoder{options.encoding};
  const std::vector<FoundFile> files = find_files(path, options, decoder);
  auto outer = names_upward(absolute_of(path), decoder);
  std::ranges::copy(decoder.warnings(path), std::back_inserter(warnings));

  Root root{.path = absolute_of(path), .file_name = outer[0]};
  root.folder.archive = !fs::is_directory(path);
  if (root.folder.archive) outer[0] = std::string{archive::without_extension(outer[0])};
  root.folder.name = outer[0];
  for (const FoundFile& file : files) {
    root.candidates.push_back({.file = file,
                               .file_name = file.parts.back(),
                               .own_parts = file.parts,
                               .inner_names = stems_upward(file.parts),
                               .outer_names = outer});
  }
  if (!options.layout && options.may_be_download) {
    root.names = lms::name_reader_for(as_download(path, files, options.encoding));
  }
  return root;
}

Blob named_content(const fs::path& path) {
  // The grader refuses far smaller sources, so a larger file is not worth copying.
  constexpr std::size_t enough = 16 << 20;
  if (fs::is_regular_file(path)) {
    return fs::file_size(path) > enough ? Blob::from_file(path) : Blob::copy_of(path);
  }
  // A pipe may never end.
  const Descriptor pipe = open_for_reading(path);
  std::string bytes(enough, '\0');
  std::size_t size = 0;
  while (const std::size_t count = read_some(pipe.get(), std::span{bytes}.subspan(size))) {
    size += count;
  }
  return Blob::from_text(bytes.substr(0, size));
}

void check_readable(const fs::path& path) {
  std::error_code error;
  if (!fs::exists(path, error)) {
    throw UserError{{path}, "no such file or folder", "check the path for typos"};
  }
  if (::access(path.c_str(), R_OK) != 0) {
    throw UserError{{path}, "cannot be read", "check its permissions"};
  }
}

}  // namespace

Candidate open_named_file(const fs::path& path, const std::string& encoding,
                          std::vector<Diagnostic>& warnings) {
  check_readable(path);
  archive::NameDecoder decoder{encoding};
  const auto names = names_upward(absolute_of(path), decoder);
  std::ranges::copy(decoder.warnings(path), std::back_inserter(warnings));
  const std::vector<std::string> parts{names.rbegin(), names.rend()};
  return {.file = {.path = path.string(),
                   .parts = parts,
                   .content = named_content(path),
                   .is_whole = true},
          .file_name = names[0],
          .own_parts = parts,
          .inner_names = stems_upward(parts),
          .on_command_line = true,
          .always_graded = true};
}

Inputs open_paths(const Options& options, std::vector<Diagnostic>& warnings) {
  Inputs inputs;
  std::set<fs::path> seen;
  for (const fs::path& path : options.paths) {
    check_readable(path);
    if (!seen.insert(absolute_of(path)).second) continue;
    if (fs::is_directory(path) || archive::is_archive_name(path.filename().string())) {
      inputs.roots.push_back(open_root(path, options, warnings));
      for (Candidate& file : inputs.roots.back().candidates) file.root = inputs.roots.size();
    } else {
      inputs.named_files.push_back(open_named_file(path, options.encoding, warnings));
    }
  }
  return inputs;
}

}  // namespace judge::intake
