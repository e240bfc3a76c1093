#include "intake/project_folders.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "model/file_patterns.hpp"
#include "support/files.hpp"

namespace judge::intake {

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

std::string name_of(const std::string& path) { return path.substr(path.rfind('/') + 1); }

std::vector<std::string> folders_around(const std::string& path) {
  std::vector<std::string> folders{folder_of(path)};
  while (!folders.back().empty()) {
    folders.push_back(folder_of(folders.back().substr(0, folders.back().size() - 1)));
  }
  return folders;
}

std::optional<std::string> folder_with(const std::string& path, const std::string& entry) {
  if (path != entry && !path.ends_with('/' + entry)) return std::nullopt;
  return path.substr(0, path.size() - entry.size());
}

ProjectFolders::ProjectFolders(const std::vector<std::string>& paths,
                               const std::vector<const ProblemName*>& problems) {
  for (const ProblemName* problem : problems) {
    const auto listed = required_files(problem->files);
    const std::set<std::string> required{listed.begin(), listed.end()};
    std::map<std::string, std::set<std::string>> held;
    for (const std::string& entry : required) {
      for (const std::string& path : paths) {
        if (const auto folder = folder_with(path, entry)) held[*folder].insert(entry);
      }
    }
    // A starter file may lie in a class's folder, beside s001_stack.cpp and s002_stack.cpp.
    std::map<std::string, int> others;
    for (const std::string& path : paths) {
      const auto is_alike = [&](const fs::path& entry) {
        return entry.has_extension() && path.ends_with(entry.extension().string());
      };
      const bool is_other = !held.empty() && !required.contains(name_of(path)) &&
                            std::ranges::any_of(required, is_alike);
      if (is_other) ++others[folder_of(path)];
    }
    for (const auto& [folder, entries] : held) {
      if (entries == required) {
        complete_[folder].push_back(problem);
      } else if (others[folder] < 2) {
        complete_.try_emplace(folder);
      }
    }
  }
}

std::optional<std::string> ProjectFolders::around(const std::string& path) const {
  std::optional<std::string> found;
  if (complete_.empty()) return found;
  for (const std::string& folder : folders_around(path)) {
    const auto known = complete_.find(folder);
    if (known == complete_.end()) continue;
    const auto next = std::next(known);
    const bool has_others = next != complete_.end() && next->first.starts_with(folder);
    if (!known->second.empty() || !has_others) found = folder;
  }
  return found;
}

std::set<std::string> ProjectFolders::problems_of(const std::string& path) const {
  std::set<std::string> ids;
  if (complete_.empty()) return ids;
  for (const std::string& folder : folders_around(path)) {
    const auto known = complete_.find(folder);
    if (known == complete_.end()) continue;
    for (const ProblemName* problem : known->second) {
      if (is_listed(problem->files, path.substr(folder.size()))) ids.insert(problem->id);
    }
  }
  return ids;
}

}  // namespace judge::intake
