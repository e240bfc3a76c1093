#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "archive/archive.hpp"
#include "intake/file_group.hpp"
#include "intake/file_kinds.hpp"
#include "intake/other_work.hpp"
#include "intake/project_folders.hpp"
#include "model/file_patterns.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

// Finds the folders that a student's submissions start from, and takes the listed files of each.
class ListedFiles {
 public:
  explicit ListedFiles(const GroupSearch& search)
      : search_{search},
        rules_{search.rules},
        tree_{search.version.files},
        required_{required_files(rules_.files)} {}

  std::vector<FileGroup> groups() {
    const auto is_doubtful = [&](const auto& one) { return search_.may_be_anothers(*one.second); };
    if (required_.empty() && std::ranges::count_if(tree_, is_doubtful) > 1) return single_files();
    find_roots();
    std::vector<FileGroup> groups;
    for (const std::string& root : roots_) add_groups(files_in(root), groups);
    const auto lacks_files = [&](const FileGroup& group) {
      return !std::ranges::all_of(required_,
                                  [&](const auto& name) { return group.files.contains(name); });
    };
    if (!std::ranges::all_of(groups, lacks_files)) std::erase_if(groups, lacks_files);
    // Work under a wrong name still gets a result, which says what to call it.
    return groups.empty() ? single_files() : groups;
  }

 private:
  [[nodiscard]] bool is_taken(const std::string& name) const {
    return rules_.files.empty() || is_listed(rules_.files, name);
  }

  // An LMS keeps no folders, so a file that was uploaded by itself stands for src/main.c too.
  [[nodiscard]] const OwnFile* required_file(const std::string& root,
                                             const std::string& name) const {
    if (const auto found = tree_.find(root + name); found != tree_.end()) return found->second;
    const auto loose = tree_.find(root + name_of(name));
    const bool fits = loose != tree_.end() && loose->second->candidate->is_loose_upload &&
                      std::ranges::count(required_, name_of(name), name_of) == 1;
    return fits ? loose->second : nullptr;
  }

  [[nodiscard]] std::size_t count_required(const std::string& root) const {
    return static_cast<std::size_t>(std::ranges::count_if(
        required_, [&](const auto& name) { return required_file(root, name) != nullptr; }));
  }

  [[nodiscard]] bool has_build_file(const std::string& folder) const {
    return std::ranges::any_of(std::array{"Makefile", "makefile", "GNUmakefile", "CMakeLists.txt"},
                               [&](const char* name) { return tree_.contains(folder + name); });
  }

  // The folders around a file, the nearest first, up to the archive that it came in.
  static std::vector<std::string> possible_roots(const std::string& path) {
    auto folders = folders_around(path);
    const auto archive = std::ranges::find_if(folders, [](const std::string& folder) {
      return archive::is_archive_name(folder.substr(0, folder.size() - 1));
    });
    if (archive != folders.end()) folders.erase(archive + 1, folders.end());
    return folders;
  }

  // Whether `inner` only repeats a Makefile or a CMakeLists.txt that `outer` takes as its own.
  [[nodiscard]] bool is_subproject(const std::string& inner, const std::string& outer) const {
    return std::ranges::all_of(required_, [&](const std::string& name) {
      return is_build_file(name_of(name)) && is_taken(inner.substr(outer.size()) + name);
    });
  }

  // The folder around the file that has the most required files, or without any, a Makefile.
  [[nodiscard]] std::optional<std::string> root_of(const std::string& path) const {
    std::optional<std::string> root;
    std::size_t most = 0;
    for (const std::string& folder : possible_roots(path)) {
      const bool is_required = std::ranges::count(required_, path.substr(folder.size())) > 0;
      if (is_required && !is_build_file(name_of(path))) return folder;
      const bool is_project = rules_.has_build && has_build_file(folder);
      const std::size_t count = required_.empty() ? (is_project ? 1 : 0) : count_required(folder);
      if (count > most || (root && count == most && is_subproject(*root, folder))) root = folder;
      most = std::max(most, count);
    }
    return root;
  }

  void find_roots() {
    std::map<std::string, FileTree> rest;  // By the archive that they came in.
    for (const auto& [path, file] : search_.own) {
      if (const auto root = root_of(path)) {
        roots_.insert(*root);
      } else if (file->is_code() && required_.empty()) {
        rest[possible_roots(path).back()][path] = file;
      }
    }
    if (!roots_.empty()) return;
    for (const auto& entry : rest) {
      const FileTree& files = entry.second;
      const auto takes_any = [&](const std::string& folder) {
        return std::ranges::any_of(
            files, [&](const auto& file) { return is_taken(file.first.substr(folder.size())); });
      };
      const auto folders = folders_around(project_folder(common_folder(files)));
      const auto root = std::ranges::find_if(folders, takes_any);
      if (root != folders.end()) roots_.insert(*root);
    }
  }

  // Whether the file is in an archive, another submission or a build folder that is inside `root`.
  [[nodiscard]] bool is_set_apart(const std::string& path, const std::string& root) const {
    const auto folders = possible_roots(path);
    const auto end = std::ranges::find(folders, root);
    return end == folders.end() || std::any_of(folders.begin(), end, [&](const auto& folder) {
             return roots_.contains(folder) || tree_.contains(folder + "CMakeCache.txt");
           });
  }

  [[nodiscard]] bool may_take(const OwnFile& file) const {
    const Candidate& found = *file.candidate;
    const bool is_other_work = found.problem != search_.problem && !found.problem.empty();
    if (file.is_program() && !search_.own.contains(file.path) && is_other_work) return false;
    if (search_.may_be_anothers(file) && !required_.empty()) return false;
    return name_of(file.path) != "CMakeCache.txt" &&
           !is_build_product(file.path, found.file.content);
  }

  [[nodiscard]] FileTree files_in(const std::string& root) const {
    FileTree files;
    bool is_whole_attempt = true;
    for (const std::string& name : required_) {
      const OwnFile* file = required_file(root, name);
      if (file != nullptr) files[name] = file;
      if (file == nullptr || search_.version.is_from_earlier_attempt(*file)) {
        is_whole_attempt = false;
      }
    }
    FileTree only_if_needed;
    for (const auto& [path, file] : tree_) {
      if (!path.starts_with(root) || !is_taken(path.substr(root.size())) || !may_take(*file) ||
          std::ranges::count(files, file, &FileTree::value_type::second) > 0) {
        continue;
      }
      const bool is_dropped =
          is_whole_attempt && file->is_code() && search_.version.is_from_earlier_attempt(*file);
      const bool is_sure = !is_dropped && !is_set_apart(path, root);
      if (is_sure && files.size() > most_files) break;
      (is_sure ? files : only_if_needed)[path.substr(root.size())] = file;
    }
    if (files.size() <= most_files) files = without_other_work(std::move(files), root, search_);
    add_needed(files, std::move(only_if_needed));
    return files;
  }

  static void add_needed(FileTree& files, FileTree others) {
    if (others.empty() || files.size() > most_files) return;
    others.insert(files.begin(), files.end());
    for (const auto& [name, file] : FileTree{files}) {
      if (file->is_source) files.merge(needed_files(others, {name}).files);
    }
  }

  [[nodiscard]] auto claim_to_start(const std::string& name, const FileTree& files) const {
    const OwnFile& file = *files.at(name);
    const bool starts = !rules_.needs_no_main && file.is_program();
    const auto place = std::ranges::find(required_, name);
    return std::tuple{file.is_code() && !rules_.replaces(file),
                      file.is_source,
                      !file.outline.uses_test_framework,
                      starts,
                      place != required_.end(),
                      starts && ascii_lower(fs::path{name}.stem().string()) == "main",
                      starts && !is_imported(name, files),
                      rules_.needs_no_main && rules_.used_names.contains(fs::path{name}.stem()),
                      rules_.needs_no_main && !file.is_program(),
                      required_.end() - place};
  }

  static bool is_imported(const std::string& name, const FileTree& files) {
    const std::string module = fs::path{name}.replace_extension();
    return std::ranges::any_of(files, [&](const auto& other) {
      return std::ranges::count(other.second->outline.modules, module) > 0;
    });
  }

  // Where nothing says which of several scripts or main classes starts, each is tried.
  void add_groups(const FileTree& files, std::vector<FileGroup>& groups) const {
    std::vector<std::string> best;
    for (const auto& [name, file] : files) {
      if (!best.empty() && claim_to_start(name, files) > claim_to_start(best[0], files))
        best.clear();
      const bool is_equal = !best.empty() && !rules_.needs_no_main && !rules_.has_build &&
                            file->is_program() && !is_c_or_cpp(file->family) &&
                            claim_to_start(name, files) == claim_to_start(best[0], files);
      if (best.empty() || is_equal) best.push_back(name);
    }
    for (const std::string& name : best) groups.push_back({files, files.at(name)});
  }

  [[nodiscard]] std::vector<FileGroup> single_files() const {
    std::vector<FileGroup> groups;
    for (const auto& [path, file] : search_.own) {
      if (file->is_source) groups.push_back({{{name_of(path), file}}, file});
    }
    return groups;
  }

  const GroupSearch& search_;
  const HandInRules& rules_;
  const FileTree& tree_;
  std::vector<std::string> required_;
  std::set<std::string> roots_;
};

}  // namespace

std::vector<FileGroup> listed_groups(const GroupSearch& search) {
  return ListedFiles{search}.groups();
}

}  // namespace judge::intake
