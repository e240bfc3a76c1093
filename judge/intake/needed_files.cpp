#include "intake/needed_files.hpp"

#include <algorithm>
#include <optional>
#include <set>

#include "intake/project_folders.hpp"
#include "intake/standard_modules.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

using syntax::Family;

std::string normal_path(const std::string& path) { return fs::path{path}.lexically_normal(); }

std::string stem_of(const std::string& path) { return name_of(path.substr(0, path.rfind('.'))); }

class NeedsSearch {
 public:
  NeedsSearch(const FileTree& tree, const std::string& entry, const std::string& folder)
      : tree_{tree},
        entry_{entry},
        family_{tree.at(entry)->family},
        folder_{folder},
        found_{.folder = folder} {}

  NeededFiles from(const std::vector<std::string>& starts) {
    for (const std::string& path : starts) add(path);
    do {
      while (!waiting_.empty() && found_.files.size() <= most_files) {
        const std::string path = std::move(waiting_.back());
        waiting_.pop_back();
        follow(path, *tree_.at(path));
      }
    } while (waiting_.empty() && is_c_or_cpp(family_) && add_definitions());
    std::erase_if(found_.alternatives, [&](const auto& path) { return has(path); });
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool has(const std::string& path) const { return found_.files.contains(path); }

  bool add(const std::string& path) {
    const auto file = tree_.find(path);
    if (file == tree_.end()) return false;
    if (found_.files.insert(*file).second) waiting_.push_back(path);
    return true;
  }

  struct Range {
    FileTree::const_iterator first;
    FileTree::const_iterator last;

    [[nodiscard]] auto begin() const { return first; }
    [[nodiscard]] auto end() const { return last; }
  };

  [[nodiscard]] Range below(std::string folder) const {
    if (folder.empty()) return {tree_.begin(), tree_.end()};
    const auto first = tree_.lower_bound(folder);
    ++folder.back();
    return {first, tree_.lower_bound(folder)};
  }

  void follow(const std::string& path, const OwnFile& file) {
    for (const std::string& name : file.outline.includes) {
      if (const auto included = find_included(path, name)) add(*included);
    }
    if (file.family == Family::java) follow_java(path, file.outline);
    for (const std::string& module : file.outline.modules) {
      if (file.family == Family::python) follow_python(path, module);
      if (file.family == Family::rust) follow_rust(path, module);
    }
  }

  // A project may keep its headers in a folder of their own, and name that to the compiler.
  [[nodiscard]] std::optional<std::string> find_included(const std::string& from,
                                                         const std::string& name) const {
    for (const std::string& folder : {folder_of(from), folder_, folder_of(entry_)}) {
      if (tree_.contains(normal_path(folder + name))) return normal_path(folder + name);
    }
    std::vector<std::string> fitting;
    for (const auto& [path, file] : below(project_folder(folder_))) {
      if (file->is_header && folder_with(path, name)) fitting.push_back(path);
    }
    return fitting.size() == 1 ? std::optional{fitting[0]} : std::nullopt;
  }

  void follow_python(const std::string& from, const std::string& module) {
    if (module.starts_with('.')) return add_module(folder_of(from), module);
    const std::string first{split_at(module, '/').front()};
    if (is_standard_python_module(first)) return;
    add_module(folder_, module);
    // app/main.py may import app.util, which starts from the folder above.
    const auto above = folder_with(folder_, first + '/');
    if (above && first != module && tree_.contains(*above + module + ".py")) {
      found_.folder = *above;
      add_module(*above, module);
    }
  }

  // Importing a/b runs a/__init__.py too.
  void add_module(std::string place, const std::string& module) {
    for (const std::string_view part : split_at(module, '/')) {
      place += part;
      if (!add(normal_path(place + "/__init__.py"))) add(normal_path(place + ".py"));
      place += '/';
    }
  }

  void follow_rust(const std::string& from, const std::string& module) {
    const bool owns_folder = from == entry_ || name_of(from) == "mod.rs";
    const std::string folder =
        owns_folder ? folder_of(from) : fs::path{from}.replace_extension().string() + '/';
    if (!add(folder + module + ".rs")) add(folder + module + "/mod.rs");
  }

  static bool can_see(const syntax::Outline& user, const std::string& package,
                      const std::string& type) {
    const std::string full = package + '/' + type;
    for (const std::string& import : user.modules) {
      if (import == full || import.starts_with(full + '/')) return true;
      if (name_of(import) == type) return false;
    }
    // This covers `import shapes.*` as well as `shapes.Circle`.
    return package == user.package ||
           std::ranges::all_of(split_at(package, '/'), [&](std::string_view part) {
             return user.words.contains(std::string{part});
           });
  }

  // An LMS keeps no folders, so a package's files may also lie right beside the others.
  void follow_java(const std::string& from, const syntax::Outline& user) {
    std::map<std::string, std::vector<std::string>> holders;  // By a type's full name.
    for (const auto& [path, file] : below(folder_)) {
      const std::string& package = file->outline.package;
      const bool is_in_place =
          folder_of(path) == folder_of(from) || folder_of(path) == folder_ + package + '/';
      if (file->family != Family::java || !is_in_place) continue;
      for (const std::string& type : file->outline.exported) {
        const bool is_findable = name_of(path) == type + ".java" || !file->is_program();
        if (is_findable && user.words.contains(type) && can_see(user, package, type)) {
          holders[(package + '/').append(type)].push_back(path);
        }
      }
    }
    for (const auto& [type, paths] : holders) {
      const std::string file_name = name_of(type) + ".java";
      const auto named = std::ranges::find(paths, file_name, name_of);
      if (named != paths.end() || paths.size() == 1) add(named != paths.end() ? *named : paths[0]);
    }
  }

  // How strongly a source belongs to the files found so far.
  enum class Tie { none, beside_entry, includes_header, includes_own_header };

  [[nodiscard]] Tie tie_of(const std::string& path, const OwnFile& file) const {
    Tie tie = folder_of(path) == folder_of(entry_) ? Tie::beside_entry : Tie::none;
    for (const std::string& name : file.outline.includes) {
      const auto header = find_included(path, name);
      if (!header || !has(*header)) continue;
      if (stem_of(*header) == stem_of(path)) return Tie::includes_own_header;
      tie = Tie::includes_header;
    }
    return tie;
  }

  [[nodiscard]] std::set<std::string> undefined_names() const {
    std::set<std::string> names;
    for (const auto& [path, file] : found_.files) {
      names.insert(file->outline.declared.begin(), file->outline.declared.end());
    }
    for (const auto& [path, file] : found_.files) {
      for (const std::string& name : file->outline.defined) names.erase(name);
    }
    return names;
  }

  static bool exports_any(const OwnFile& file, const std::set<std::string>& names) {
    return std::ranges::any_of(file.outline.exported,
                               [&](const std::string& name) { return names.contains(name); });
  }

  // Adds the source that is most surely needed, and returns whether there was one. stack.cpp goes
  // with stack.h even if no name shows it, since macros and overloads hide names.
  bool add_definitions() {
    const std::set<std::string> undefined = undefined_names();
    std::set<std::string> exported;
    std::set<std::string> header_stems;
    for (const auto& [path, file] : found_.files) {
      if (file->is_header) header_stems.insert(stem_of(path));
      exported.insert(file->outline.exported.begin(), file->outline.exported.end());
    }
    if (undefined.empty() && header_stems.empty()) return false;
    std::vector<std::string> best;
    bool best_is_namesake = false;
    for (const auto& [path, file] : below(project_folder(folder_))) {
      if (!file->is_source || !is_c_or_cpp(file->family) || has(path)) continue;
      const bool defines_any = exports_any(*file, undefined);
      if (!defines_any && (file->is_program() || !header_stems.contains(stem_of(path)))) continue;
      const Tie tie = tie_of(path, *file);
      const bool is_namesake = tie == Tie::includes_own_header;
      const bool helps = defines_any || (is_namesake && !exports_any(*file, exported));
      if (tie == Tie::none || !helps ||
          (!is_namesake && (file->is_program() || best_is_namesake))) {
        continue;
      }
      if (is_namesake && !best_is_namesake) best.clear();
      best_is_namesake = is_namesake;
      best.push_back(path);
    }
    if (best.empty()) return false;
    for (const std::string& other : best) {
      if (exports_any(*tree_.at(other), tree_.at(best[0])->outline.exported)) {
        found_.alternatives.push_back(other);
      }
    }
    return add(best[0]);
  }

  const FileTree& tree_;
  const std::string& entry_;
  Family family_;
  std::string folder_;
  NeededFiles found_;
  std::vector<std::string> waiting_;
};

}  // namespace

NeededFiles needed_files(const FileTree& tree, const std::vector<std::string>& starts,
                         const std::optional<std::string>& folder) {
  const std::string& entry = starts.front();
  return NeedsSearch{tree, entry, folder.value_or(program_folder(entry, *tree.at(entry)))}.from(
      starts);
}

std::string program_folder(const std::string& entry_path, const OwnFile& entry) {
  const std::string folder = folder_of(entry_path);
  return folder_with(folder, entry.outline.package + '/').value_or(folder);
}

std::string project_folder(const std::string& folder) {
  for (const char* name : {"src/", "source/", "include/"}) {
    if (const auto outer = folder_with(folder, name)) return *outer;
  }
  return folder;
}

}  // namespace judge::intake
