#include "model/file_set.hpp"

#include <algorithm>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge {
namespace {

bool stays_inside_its_folder(const fs::path& name) {
  return name.has_filename() && name.is_relative() &&
         std::count(name.begin(), name.end(), "..") == 0;
}

}  // namespace

FileSet::FileSet() {
  static const auto none = std::make_shared<const Files>();
  files_ = none;
}

FileSet::FileSet(Files files) : files_{std::make_shared<const Files>(std::move(files))} {
  for (const auto& [name, content] : *files_) {
    if (!stays_inside_its_folder(name)) {
      throw JudgeError{"\"" + printable(name) + "\" is not the name of a file inside a folder"};
    }
  }
}

FileSet::FileSet(std::string name, Blob content)
    : FileSet{Files{{std::move(name), std::move(content)}}} {}

bool FileSet::is_name(const std::string& name) {
  return stays_inside_its_folder(name) && name != "." && !contains(name, {"\0", 1}) &&
         fs::path{name}.lexically_normal().native() == name;
}

FileSet FileSet::read_from(const fs::path& folder) {
  Files files;
  for (const auto& entry : fs::recursive_directory_iterator{folder}) {
    if (entry.is_symlink() || !entry.is_regular_file()) continue;
    files.emplace(entry.path().lexically_relative(folder), Blob::copy_of(entry.path()));
  }
  return FileSet{std::move(files)};
}

void FileSet::write_to(const fs::path& folder) const {
  for (const auto& [name, content] : *files_) {
    const fs::path file = folder / name;
    fs::create_directories(file.parent_path());
    content.save_to(file);
  }
}

FileSet FileSet::with(const FileSet& others) const {
  Files files = *others.files_;
  files.insert(begin(), end());
  return FileSet{std::move(files)};
}

const Blob* FileSet::find(const std::string& name) const {
  const auto found = files_->find(name);
  return found == files_->end() ? nullptr : &found->second;
}

Digest FileSet::digest() const {
  Hasher hasher;
  for (const auto& [name, content] : *files_) hasher.add(name).add(content.digest());
  return hasher.finish();
}

}  // namespace judge
