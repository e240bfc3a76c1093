#include "course/folders.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>
#include <cerrno>

#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

bool is_ignored_file(const fs::path& path) {
  const std::string name = ascii_lower(path.filename().string());
  const auto ends_with = [&](std::string_view end) { return name.ends_with(end); };
  constexpr std::string_view ends[] = {"~",    "#",    ".bak",      ".orig",           ".rej",
                                       ".swp", ".tmp", "thumbs.db", ":zone.identifier"};
  return name.starts_with('.') || name == "__macosx" || name == "__pycache__" ||
         std::ranges::any_of(ends, ends_with);
}

}  // namespace

bool is_file(const fs::path& path) {
  std::error_code ignored;
  return fs::is_regular_file(path, ignored);
}

bool is_folder(const fs::path& path) {
  std::error_code ignored;
  return fs::is_directory(path, ignored);
}

std::vector<fs::path> entries_of(const fs::path& folder) {
  std::vector<fs::path> paths;
  if (!is_folder(folder)) return paths;
  std::error_code error;
  for (fs::directory_iterator at{folder, error}, end; !error && at != end; at.increment(error)) {
    if (!is_ignored_file(at->path())) paths.push_back(at->path());
  }
  if (error) {
    throw UserError{
        {folder}, "cannot read this folder: " + error.message(), "check its permissions"};
  }
  std::ranges::sort(paths);
  return paths;
}

fs::path without_final_slash(const fs::path& path) {
  const fs::path normal = path.lexically_normal();
  return normal.has_filename() ? normal : normal.parent_path();
}

bool has_yaml_extension(const fs::path& file) {
  const std::string extension = ascii_lower(file.extension().string());
  return extension == ".yaml" || extension == ".yml";
}

std::optional<fs::path> find_yaml(const fs::path& folder, std::string_view stem,
                                  Mistakes& mistakes) {
  const std::string proper = fmt::format("{}.yaml", stem);
  std::optional<fs::path> found;
  std::optional<fs::path> misnamed;
  for (const fs::path& path : entries_of(folder)) {
    const std::string name = ascii_lower(path.filename().string());
    if (name == proper || name == fmt::format("{}.yml", stem)) {
      if (found) {
        mistakes.add({{path},
                      fmt::format("{} lies beside this file", found->filename().string()),
                      "keep one of the two"});
      }
      found = found.value_or(path);
    } else if (name.starts_with(fmt::format("{}.y", stem)) ||
               (has_yaml_extension(path) &&
                closest(fs::path{name}.stem().string(), {std::string{stem}}))) {
      misnamed = path;
    }
  }
  if (misnamed && !found) {
    mistakes.add({{*misnamed}, "this file is not read under this name", "rename it to " + proper});
  }
  return found;
}

FolderLock::FolderLock(const fs::path& folder, Purpose purpose)
    : folder_{::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)} {
  // Some network file systems have no locks. Writes are atomic there all the same.
  const int operation = purpose == Purpose::read ? LOCK_SH : LOCK_EX;
  while (folder_ && ::flock(folder_.get(), operation) != 0 && errno == EINTR) {
  }
}

}  // namespace judge::course
