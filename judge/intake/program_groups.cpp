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
  return ascii_lower(fs::path{file.path}.stem().string()) == "main";
}

bool is_called_test(const OwnFile& file) {
  const auto words = split_words(name_of(file.path), WordBreak::at_changes);
  return std::ranges::any_of(words, [](const Word& word) { return word.text.starts_with("test"); });
}

// Whether `file`, which `user` needs, is only a module. A program that is named as the work itself
// is not, since a student's own test of it imports it too.
bool is_module_of(const OwnFile& file, const OwnFile& user) {
  if (!file.is_program()) return true;
  const bool is_named_as_work = is_called_main(file) || file.candidate->has_problems_name;
  return !is_named_as_work && !is_called_test(user);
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
  leave_out([](const OwnFile& file) {
    return file.outline.uses_test_framework && is_called_test(file);
  });

  // The programs come first, so that the many modules of a large one are never searched from.
  std::map<const OwnFile*, std::vector<FileGroup>> groups;
  std::set<const OwnFile*> modules;
  bool has_larger_program = false;
  for (const bool programs : {true, false}) {
    for (const auto& [path, file] : sources) {
      if (file->is_program() != programs || (!programs && modules.contains(file))) continue;
      if (!programs && has_larger_program && !file->candidate->has_problems_name) continue;
      groups[file] = search.groups_from({path});
      for (const FileGroup& group : groups[file]) {
        has_larger_program = has_larger_program || (programs && group.files.size() > 1);
        for (const auto& [name, part] : group.files) {
          if (part == file || (part->is_program() && !programs) || !is_module_of(*part, *file)) continue;
          // Of two programs that import each other, one has to stay.
          const auto other = groups.find(part);
          const bool is_mutual = other != groups.end() && other->second.front().holds(file);
          if (!is_mutual || !modules.contains(file)) modules.insert(part);
        }
      }
    }
  }
  std::vector<FileGroup> kept;
  for (const auto& [path, file] : sources) {
    if (!modules.contains(file)) std::ranges::move(groups[file], std::back_inserter(kept));
  }
  return kept;
}

}  // namespace judge::intake
