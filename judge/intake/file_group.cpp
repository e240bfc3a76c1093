#include "intake/file_group.hpp"

#include <algorithm>

#include "intake/project_folders.hpp"

namespace judge::intake {
namespace {

FileGroup group_of(NeededFiles needed, const std::string& entry, const HandInRules& rules) {
  FileTree& files = needed.files;
  FileGroup group{.entry = files.at(entry)};
  std::erase_if(files, [](const auto& file) { return file.second->candidate == nullptr; });
  std::string folder = common_folder(files);
  if (files.size() > 1 || rules.needs_no_main) {
    folder.resize(std::min(folder.size(), needed.folder.size()));
  }
  for (const auto& [path, file] : files) group.files[path.substr(folder.size())] = file;
  return group;
}

}  // namespace

bool FileGroup::holds(const OwnFile* file) const {
  return std::ranges::count(files, file, &FileTree::value_type::second) > 0;
}

std::string common_folder(const FileTree& files) {
  const std::string& first = files.begin()->first;
  const auto end = std::ranges::mismatch(first, files.rbegin()->first).in1;
  return folder_of({first.begin(), end});
}

bool GroupSearch::may_be_anothers(const OwnFile& file) const {
  return may_be_several_students && file.is_source && (file.is_program() || rules.needs_no_main);
}

FileTree GroupSearch::tree_with_provided(const std::string& folder) const {
  FileTree tree = version.files;
  std::erase_if(tree, [&](const auto& entry) { return may_be_anothers(*entry.second); });
  for (const OwnFile& file : rules.provided) tree[folder + file.path] = &file;
  return tree;
}

std::vector<FileGroup> GroupSearch::groups_from(const std::vector<std::string>& starts,
                                                const std::string& folder) const {
  constexpr std::size_t most_alternatives = 8;
  const std::string& entry = starts.front();
  const bool is_whole_tree = rules.provided.empty() && !may_be_several_students;
  FileTree changed;
  if (!is_whole_tree) {
    changed = tree_with_provided(folder);
    for (const std::string& path : starts) changed[path] = version.files.at(path);
  }
  const FileTree& tree = is_whole_tree ? version.files : changed;
  const NeededFiles needed = needed_files(tree, starts, folder);
  std::vector<FileGroup> groups{group_of(needed, entry, rules)};
  for (const std::string& other : needed.alternatives) {
    if (groups.size() > most_alternatives || tree.at(other)->candidate == nullptr) continue;
    auto with_other = starts;
    with_other.push_back(other);
    groups.push_back(group_of(needed_files(tree, with_other, folder), entry, rules));
    groups.back().variant = tree.at(other);
  }
  return groups;
}

}  // namespace judge::intake
