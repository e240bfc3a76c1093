#include "author/package.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/kattis.hpp"
#include "course/folders.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::author {

std::string Package::name_of(const fs::path& path) const { return path.lexically_relative(root_); }

Location Package::where(const fs::path& path, int line) const {
  return {path == root_ ? given_ : given_ / name_of(path), line};
}

bool Package::has(const fs::path& path) const {
  std::error_code error;
  if (!fs::exists(fs::symlink_status(path, error))) return false;
  const fs::path real = fs::canonical(path, error);
  if (error || !is_within(real, root_)) {
    throw UserError{where(path), "this link does not lead to anything inside what is imported",
                    "replace it with a copy of what it stands for"};
  }
  if (!fs::is_symlink(path)) return true;
  for (fs::path above = path.parent_path(); is_within(above, root_); above = above.parent_path()) {
    if (is_within(fs::canonical(above), real)) {
      throw UserError{where(path), "this link leads in a circle", "remove it"};
    }
  }
  return true;
}

std::vector<fs::path> Package::entries(const fs::path& folder) const {
  if (!has(folder)) return {};
  auto paths = course::entries_of(folder);
  std::erase_if(paths, [&](const fs::path& path) {
    // The Kattis format sets such files aside.
    if (path.filename().string().starts_with('-') && is_kattis_package(root_)) return true;
    return !has(path) || !(course::is_file(path) || course::is_folder(path));
  });
  return paths;
}

std::vector<fs::path> Package::files(const fs::path& path) const {
  if (has(path) && course::is_file(path)) return {path};
  std::vector<fs::path> all;
  for (const fs::path& entry : entries(path)) {
    const auto below = files(entry);
    all.insert(all.end(), below.begin(), below.end());
  }
  return all;
}

std::string some_of(const std::vector<std::string>& names) {
  constexpr std::size_t most = 20;
  if (names.size() <= most) return join(names, ", ");
  return fmt::format("{} and {} more", join({names.begin(), names.begin() + most}, ", "),
                     names.size() - most);
}

std::string unused_name(const std::string& wanted, const std::vector<std::string>& taken) {
  std::string name = wanted;
  for (int n = 2; std::ranges::count(taken, name) > 0; ++n) name = fmt::format("{}-{}", wanted, n);
  return name;
}

}  // namespace judge::author
