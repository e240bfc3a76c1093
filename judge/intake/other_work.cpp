#include "intake/other_work.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include "intake/path_names.hpp"
#include "intake/project_folders.hpp"
#include "model/file_patterns.hpp"
#include "support/files.hpp"

namespace judge::intake {
namespace {

// Tells which files below the folder of a submission look like work for another problem.
class OtherProblems {
 public:
  OtherProblems(const std::string& root, const GroupSearch& search)
      : root_{root}, search_{search}, required_{required_files(search.rules.files)} {
    for (const ProblemName& problem : search.course) {
      auto required = required_files(problem.files);
      if (problem.id != search.problem && !required.empty()) others_.push_back(std::move(required));
    }
  }

  [[nodiscard]] bool claim(const std::string& name, const OwnFile& file) const {
    // Only in a language that the judge reads can it tell whether a file is needed.
    if (!file.is_code() || file.family == syntax::Family::other) return false;
    if (std::ranges::count(required_, name) > 0) return false;
    if (!file.is_program() && !search_.rules.used_in(file).empty()) return false;
    return require(name_of(name)) ||
           std::ranges::any_of(folders_around(name), [&](const auto& one) { return own(one); });
  }

 private:
  [[nodiscard]] bool require(const std::string& file_name) const {
    const std::string stem = fs::path{file_name}.stem();
    if (is_generic_name(stem) || search_.names.first_mentioned({stem}).contains(search_.problem)) {
      return false;
    }
    return std::ranges::any_of(others_, [&](const auto& required) {
      return std::ranges::count(required, file_name, name_of) > 0;
    });
  }

  [[nodiscard]] bool own(const std::string& folder) const {
    const auto is_inside = [&](const std::string& name) { return name.starts_with(folder); };
    if (folder.empty() || std::ranges::any_of(required_, is_inside)) return false;
    const auto named =
        search_.names.first_mentioned({name_of(folder.substr(0, folder.size() - 1))});
    if (!named.empty()) return !named.contains(search_.problem);
    if (project_folder(folder) != folder) return false;  // src/ belongs to the folder around it.
    const auto is_held = [&](const std::string& name) {
      return search_.version.files.contains(root_ + folder + name);
    };
    return std::ranges::any_of(
        others_, [&](const auto& required) { return std::ranges::all_of(required, is_held); });
  }

  const std::string& root_;
  const GroupSearch& search_;
  std::vector<std::string> required_;
  std::vector<std::vector<std::string>> others_;  // What each other problem requires.
};

// Whether the program at `name` is built on `kept`, and leaves out no other program there.
bool starts(const std::string& name, const FileTree& kept, const FileTree& files) {
  const FileTree needed = needed_files(files, {name}).files;
  const auto is_needed = [&](const auto& file) { return needed.contains(file.first); };
  return std::ranges::any_of(kept, is_needed) && std::ranges::all_of(kept, [&](const auto& file) {
           return !file.second->is_program() || is_needed(file);
         });
}

// Programs come first, then other sources, then headers.
std::vector<std::string> code_in(const FileTree& files) {
  std::vector<std::string> names;
  for (const auto& [name, file] : files) {
    if (file->is_code()) names.push_back(name);
  }
  std::ranges::stable_sort(names, {}, [&](const std::string& name) {
    return std::pair{!files.at(name)->is_program(), !files.at(name)->is_source};
  });
  return names;
}

}  // namespace

FileTree without_other_work(FileTree files, const std::string& root, const GroupSearch& search) {
  // A build names its own sources, and may fail without one that no other file needs.
  if (search.rules.has_build) return files;
  const OtherProblems others{root, search};
  FileTree kept = files;
  std::erase_if(kept, [&](const auto& file) { return others.claim(file.first, *file.second); });
  if (kept.size() == files.size() || code_in(kept).empty()) return files;
  FileTree programs;
  for (const auto& [name, file] : files) {
    const bool may_start = !search.rules.needs_no_main && file->is_program();
    if (may_start && !kept.contains(name) && starts(name, kept, files)) programs[name] = file;
  }
  kept.merge(programs);
  kept.merge(needed_files(files, code_in(kept)).files);
  return kept;
}

}  // namespace judge::intake
