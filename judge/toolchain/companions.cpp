#include "toolchain/companions.hpp"

#include <algorithm>
#include <set>

#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/source_file.hpp"

namespace judge::toolchain {
namespace {

constexpr Bytes largest_companion = mebibytes(16);
constexpr int deepest_package = 8;

// The names in #include lines.
Words included_names(std::string_view text) {
  Words names;
  for (std::string_view line : split_lines(text)) {
    line = trim(line);
    if (!line.starts_with('#') || !trim(line.substr(1)).starts_with("include")) continue;
    const auto open = line.find_first_of("\"<");
    if (open == std::string_view::npos) continue;
    line.remove_prefix(open + 1);
    names.emplace_back(line.substr(0, line.find_first_of("\">")));
  }
  return names;
}

Words quoted_names(std::string_view text) {
  Words names;
  for (const std::string_view line : split_lines(text)) {
    for (auto open = line.find_first_of("\"'"); open != std::string_view::npos;) {
      const auto close = line.find(line[open], open + 1);
      if (close != std::string_view::npos)
        names.emplace_back(line.substr(open + 1, close - open - 1));
      open = line.find_first_of("\"'", open + 1);
    }
  }
  return names;
}

class CompanionSearch {
 public:
  CompanionSearch(const Source& source, const Language& language, fs::path course)
      : language_{language},
        folder_{source.folder.value_or(course)},
        course_{std::move(course)},
        main_{source.file_name} {}

  std::map<fs::path, std::string> run(const std::string& text) && {
    follow(main_, text);
    if (!language_.is_c_family()) {
      // A module may name further modules, in folders that have been searched already.
      for (std::size_t known = 0; known != words_.size();) {
        known = words_.size();
        add_named_modules({}, 0);
      }
    }
    return std::move(found_);
  }

 private:
  void follow(const fs::path& file, std::string_view text) {
    if (language_.is_c_family()) {
      for (const auto& name : included_names(text)) {
        if (!add(file.parent_path() / name)) add(name);
      }
      return;
    }
    note_words(text);
    // Not for Python and Java, where a quoted name is a file to open, such as a stray input.txt.
    if (language_.family == Family::rust || language_.family == Family::other) {
      for (const auto& name : quoted_names(text)) add(file.parent_path() / name);
    }
  }

  void note_words(std::string_view text) {
    const auto in_word = [](char c) {
      return is_letter(c) || is_digit(c) || c == '_' || (c & 0x80);
    };
    for (auto start = text.begin();
         (start = std::find_if(start, text.end(), in_word)) != text.end();) {
      const auto end = std::find_if_not(start, text.end(), in_word);
      words_.emplace(start, end);
      start = end;
    }
  }

  void add_named_modules(const fs::path& below, int depth) {
    std::error_code ignored;
    for (const auto& entry : fs::directory_iterator{folder_ / below, ignored}) {
      const fs::path name = entry.path().filename();
      const bool stands_for_folder = depth > 0 && (name == "__init__.py" || name == "mod.rs");
      if (!stands_for_folder && !words_.contains(name.stem().string())) continue;
      if (entry.is_directory(ignored)) {
        if (depth < deepest_package) add_named_modules(below / name, depth + 1);
      } else if (is_module(name)) {
        add(below / name);
      }
    }
  }

  [[nodiscard]] bool is_module(const fs::path& name) const {
    return std::ranges::count(language_.extensions, name.extension().string()) > 0;
  }

  bool add(const fs::path& name) {
    const fs::path file = (folder_ / name).lexically_normal();
    const fs::path relative = file.lexically_relative(folder_);
    if (relative == main_ || found_.contains(relative)) return true;
    std::error_code ignored;
    if (name.is_absolute() || !(is_within(file, folder_) || is_within(file, course_)) ||
        !fs::is_regular_file(file, ignored) || fs::file_size(file) > largest_companion.count) {
      return false;
    }
    const Blob content = Blob::from_file(file);
    if (!language_.is_c_family() && !is_module(file)) {
      found_[relative] = content.text();
      return true;
    }
    const bool python = language_.family == Family::python;
    follow(relative, found_[relative] = python ? python_text(content) : source_text(content));
    return true;
  }

  const Language& language_;
  fs::path folder_;
  fs::path course_;
  fs::path main_;
  std::set<std::string> words_;
  std::map<fs::path, std::string> found_;
};

}  // namespace

std::map<fs::path, std::string> companions_of(const Source& source, const std::string& text,
                                              const Language& language, const fs::path& course) {
  if (!source.folder) return {};
  return CompanionSearch{source, language, course}.run(text);
}

}  // namespace judge::toolchain
