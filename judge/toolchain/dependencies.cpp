#include "toolchain/dependencies.hpp"

#include <set>
#include <string>
#include <string_view>

#include "support/files.hpp"
#include "syntax/imports.hpp"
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

  void start_from(const fs::path& file) {
    follow(file);
    // A module may name further modules, in folders that have been searched already.
    for (std::size_t known = 0; known != module_names_.size();) {
      known = module_names_.size();
      add_named_modules({}, 0);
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
    if (language_.uses_gcc()) return;
    for (const auto name : syntax::possible_modules(text)) module_names_.emplace(name);
    if (!language_.includes_quoted_paths) return;
    for (const auto name : syntax::possible_paths(text)) {
      add(file.parent_path() / name,
          language_.has_extension_of(name) ? Content::code : Content::data);
    }
  }

  void add_named_modules(const fs::path& below, int depth) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator{folder_ / below, ignored}) {
      const fs::path name = entry.path().filename();
      const bool stands_for_folder = depth > 0 && (name == "__init__.py" || name == "mod.rs");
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
};

}  // namespace

SourceFiles files_with_dependencies(const Source& source, const Language& language,
                                    const Course& course) {
  SourceFiles files;
  for (const auto& [name, content] : source.files) {
    const bool is_code =
        name == source.file_name || language.has_extension_of(name) || is_header(name);
    files[name] = is_code ? text_for_compiler(content, language.family, course.encoding)
                          : SourceText{content.text()};
  }
  if (source.folder) {
    DependencySearch{language, course, *source.folder, files}.start_from(source.file_name);
  }
  return files;
}

}  // namespace judge::toolchain
