#include "toolchain/dependencies.hpp"

#include <algorithm>
#include <set>
#include <string>
#include <string_view>

#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/imports.hpp"
#include "syntax/python_imports.hpp"
#include "toolchain/project_files.hpp"
#include "toolchain/source_file.hpp"

namespace judge::toolchain {
namespace {

constexpr Bytes largest_dependency = mebibytes(16);
constexpr int deepest_package = 8;

// Adds to `found` the files of the course that the files already in it need.
class DependencySearch {
 public:
  DependencySearch(const Language& language, const Course& course, const fs::path& folder,
                   SourceFiles& found)
      : language_{language}, course_{course}, folder_{folder}, found_{found} {}

  void start_from(const FileSet& files) {
    for (const auto& [name, content] : files) {
      if (found_.contains(name)) follow(name);
    }
    // A module may name further modules, in folders that have been searched already.
    for (std::size_t known = 0; known != found_.size();) {
      known = found_.size();
      add_named_modules({}, 0);
      add_python_modules({}, 0);
    }
  }

 private:
  enum class Content { code, data };

  void follow(const fs::path& file) {
    const std::string& text = found_.at(file).text;
    if (is_c_or_cpp(language_.family)) {
      for (const auto& token : syntax::scan(text, language_.family)) {
        const auto name = syntax::included_name(token);
        if (name && !add(file.parent_path() / *name, Content::code)) add(*name, Content::code);
      }
    }
    if (language_.family == syntax::Family::python) {
      follow_python(file, text);
    } else if (!is_c_or_cpp(language_.family)) {
      for (const auto name : syntax::possible_modules(text, language_.family)) {
        module_names_.emplace(name);
      }
    }
    if (!language_.includes_quoted_paths) return;
    for (const auto name : syntax::possible_paths(text, language_.family)) {
      add(file.parent_path() / name,
          language_.has_extension_of(name) ? Content::code : Content::data);
    }
  }

  void follow_python(const fs::path& file, const std::string& text) {
    // A program may add any subfolder that it names to sys.path.
    for (const auto literal : syntax::possible_paths(text, language_.family)) {
      for (const auto part : split_at(literal, '/')) folder_names_.emplace(part);
    }
    for (const std::string& name : syntax::python_imports(text)) {
      if (name.starts_with('.')) {
        add_python_module(file.parent_path(), name);
      } else {
        python_modules_.insert(name);
      }
    }
  }

  // Importing a/b runs a/__init__.py too.
  void add_python_module(fs::path place, const fs::path& module) {
    for (const fs::path& part : module) {
      place /= part;
      add(place / "__init__.py", Content::code);
      add(place.string() + ".py", Content::code);
    }
  }

  void add_python_modules(const fs::path& below, int depth) {
    if (python_modules_.empty() || depth > deepest_package) return;
    for (const std::string& name : python_modules_) add_python_module(below, name);
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator{folder_ / below, ignored}) {
      const fs::path name = entry.path().filename();
      if (folder_names_.contains(name) && entry.is_directory(ignored)) {
        add_python_modules(below / name, depth + 1);
      }
    }
  }

  void add_named_modules(const fs::path& below, int depth) {
    if (module_names_.empty()) return;
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator{folder_ / below, ignored}) {
      const fs::path name = entry.path().filename();
      const bool stands_for_folder = depth > 0 && name == "mod.rs";
      if (!stands_for_folder && !module_names_.contains(name.stem().string())) continue;
      if (entry.is_directory(ignored)) {
        if (depth < deepest_package) add_named_modules(below / name, depth + 1);
      } else if (language_.has_extension_of(name)) {
        add(below / name, Content::code);
      }
    }
  }

  // Returns false if there is no such file, or if it lies outside the course.
  bool add(const fs::path& name, Content content) {
    const fs::path file = (folder_ / name).lexically_normal();
    const fs::path relative = file.lexically_relative(folder_);
    if (found_.contains(relative)) return true;
    std::error_code ignored;
    if (name.is_absolute() || !(is_within(file, folder_) || is_within(file, course_.folder)) ||
        !fs::is_regular_file(file, ignored) || fs::file_size(file) > largest_dependency.count) {
      return false;
    }
    if (content == Content::data) {
      found_[relative] = {read_file(file)};
    } else {
      found_[relative] =
          text_for_compiler(Blob::from_file(file), language_.family, course_.encoding);
      follow(relative);
    }
    return true;
  }

  const Language& language_;
  const Course& course_;
  const fs::path& folder_;
  SourceFiles& found_;
  std::set<std::string> module_names_;
  std::set<std::string> python_modules_;
  std::set<std::string> folder_names_;
};

bool is_code(const std::string& name, const Source& source, const Language& language) {
  const auto family = syntax::family_of_extension(fs::path{name}.extension().string());
  return name == source.file_name || language.has_extension_of(name) || is_header(name) ||
         (is_c_or_cpp(family) && is_c_or_cpp(language.family)) ||
         (source.build && is_build_file(name));
}

// A compiled header or module that was left among the files would win over the source, even over a
// provided one.
bool is_left_by_compiler(const fs::path& name) {
  return std::ranges::any_of(name, [](const fs::path& part) {
    return part == "__pycache__" || part.extension() == ".gch";
  });
}

// One name cannot be both a file and a folder, nor both a module and a package of Python's.
bool is_in_the_way(const fs::path& name, const FileSet& provided) {
  const auto is_in_place_of = [](const fs::path& inner, fs::path outer) {
    const bool are_python = inner.extension() == ".py" && outer.extension() == ".py";
    return is_within(inner, outer) || (are_python && is_within(inner, outer.replace_extension()));
  };
  return std::ranges::any_of(provided, [&](const auto& file) {
    return is_in_place_of(name, file.first) || is_in_place_of(file.first, name);
  });
}

FileSet with_provided(const Source& source) {
  FileSet::Files files{source.provided.begin(), source.provided.end()};
  for (const auto& [name, content] : source.files) {
    const bool is_left_out = is_left_by_compiler(name) || is_in_the_way(name, source.provided) ||
                             (source.build && spoils_project(name, source));
    if (name == source.file_name || !is_left_out) files.emplace(name, content);
  }
  return FileSet{std::move(files)};
}

}  // namespace

SourceFiles files_with_dependencies(const Source& source, const Language& language,
                                    const Course& course) {
  SourceFiles files;
  const FileSet all = with_provided(source);
  for (const auto& [name, content] : all) {
    if (!is_code(name, source, language)) continue;
    files[name] = text_for_compiler(content, language.family, course.encoding);
  }
  if (source.folder)
    DependencySearch{language, course, *source.folder, files}.start_from(source.files);
  return files;
}

FileSet data_files(const Source& source, const Language& language) {
  FileSet::Files data;
  for (const auto& [name, content] : with_provided(source)) {
    if (!is_code(name, source, language)) data.emplace(name, content);
  }
  return FileSet{std::move(data)};
}

}  // namespace judge::toolchain
