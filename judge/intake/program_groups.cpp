#include <algorithm>
#include <iterator>
#include <map>
#include <set>

#include "intake/file_group.hpp"
#include "intake/path_names.hpp"
#include "intake/project_folders.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

bool is_called_main(const OwnFile& file) {
  const std::string stem = ascii_lower(fs::path{file.path}.stem().string());
  return stem == "main" || stem == "__main__";
}

bool is_called_test(const OwnFile& file) {
  const auto words = split_words(name_of(file.path), WordBreak::at_changes);
  return std::ranges::any_of(words, [](const Word& word) { return word.text.starts_with("test"); });
}

using Groups = std::map<const OwnFile*, std::vector<FileGroup>>;  // By the entry file.

// Whether `file`, which `user` needs, is only a module. A program that is named as the work itself
// is not, since a student's own test of it imports it too. Nor are two that import each other.
bool is_module_of(const OwnFile& file, const OwnFile& user, const Groups& groups) {
  // A Python program's main file may do nothing but import another.
  const bool only_imports =
      is_called_main(user) && !is_called_main(file) && user.path.ends_with(".py");
  if (file.is_program() != user.is_program()) return user.is_program() || only_imports;
  const auto own = groups.find(&file);
  if (own != groups.end() && own->second.front().holds(&user)) return is_called_main(user);
  const bool is_named_as_work = is_called_main(file) || file.candidate->has_problems_name;
  return !file.is_program() || (!is_named_as_work && !is_called_test(user));
}

std::set<const OwnFile*> modules_among(const Groups& groups) {
  std::set<const OwnFile*> modules;
  for (const auto& [entry, variants] : groups) {
    for (const FileGroup& group : variants) {
      for (const auto& [name, part] : group.files) {
        if (part != entry && is_module_of(*part, *entry, groups)) modules.insert(part);
      }
    }
  }
  return modules;
}

// Where some cases call definitions, a program also gets the modules that only those cases use.
std::vector<FileGroup> groups_of(const OwnFile& entry, const FileTree& sources,
                                 const GroupSearch& search) {
  const std::string folder = search.rules.folder_for(entry);
  std::vector<std::string> starts{entry.path};
  auto groups = search.groups_from(starts, folder);
  if (!search.rules.calls_definitions || !entry.is_program() || search.may_be_several_students) {
    return groups;
  }
  std::set<std::string> defined;
  for (const auto& [name, file] : groups.front().files) defined.merge(search.rules.used_in(*file));
  for (const auto& [path, file] : sources) {
    auto names = search.rules.used_in(*file);
    const bool is_new =
        std::ranges::none_of(names, [&](const auto& name) { return defined.contains(name); });
    if (names.empty() || !is_new || file->is_program() || file->family != entry.family ||
        !path.starts_with(folder)) {
      continue;
    }
    defined.merge(names);
    starts.push_back(path);
  }
  return starts.size() == 1 ? groups : search.groups_from(starts, folder);
}

}  // namespace

std::vector<FileGroup> program_groups(const GroupSearch& search) {
  FileTree sources = search.own;
  const auto leave_out = [&](const auto& is_left_out) {
    FileTree rest = sources;
    std::erase_if(rest, [&](const auto& entry) { return is_left_out(*entry.second); });
    if (std::ranges::any_of(rest, [](const auto& entry) { return entry.second->is_program(); })) {
      sources = std::move(rest);
    }
  };
  std::erase_if(sources, [](const auto& entry) { return !entry.second->is_source; });
  leave_out([&](const OwnFile& file) { return search.version.is_from_earlier_attempt(file); });
  leave_out([&](const OwnFile& file) { return search.rules.replaces(file); });
  leave_out(
      [](const OwnFile& file) { return file.outline.uses_test_framework && is_called_test(file); });

  // The programs come first, so that the many modules of a large one are never searched from.
  Groups groups;
  for (const auto& [path, file] : sources) {
    if (!file->is_program()) continue;
    groups[file] = groups_of(*file, sources, search);
    // It will be refused, and searching from each of its many files would take long.
    if (groups[file].front().files.size() > most_files) return groups[file];
  }
  const bool has_larger_program = std::ranges::any_of(
      groups, [](const auto& entry) { return entry.second.front().files.size() > 1; });
  const auto modules_of_programs = modules_among(groups);
  for (const auto& [path, file] : sources) {
    if (file->is_program() || modules_of_programs.contains(file)) continue;
    if (!has_larger_program || file->candidate->has_problems_name) {
      groups[file] = groups_of(*file, sources, search);
    }
  }
  const auto modules = modules_among(groups);
  std::vector<FileGroup> kept;
  for (const auto& [path, file] : sources) {
    if (!modules.contains(file)) std::ranges::move(groups[file], std::back_inserter(kept));
  }
  return kept;
}

}  // namespace judge::intake
