#include "toolchain/unit.hpp"

#include <algorithm>

#include "support/files.hpp"
#include "support/text.hpp"
#include "toolchain/companions.hpp"
#include "toolchain/java_source.hpp"
#include "toolchain/source_file.hpp"

namespace judge::toolchain {
namespace {

// As much of the end of `folder` as lets "../common/io.h" stay inside the compiler's own folder.
fs::path nesting_for(const std::map<fs::path, std::string>& companions, fs::path folder) {
  std::ptrdiff_t levels = 0;
  for (const auto& [name, text] : companions) {
    levels = std::max(levels, std::count(name.begin(), name.end(), ".."));
  }
  fs::path nesting;
  for (; levels > 0; --levels, folder = folder.parent_path()) nesting = folder.filename() / nesting;
  return nesting;
}

// Leaves "MyMain.cpp" and "Main.cpp2" alone.
std::string replace_file_name(std::string_view text, std::string_view name, std::string_view by) {
  const auto in_name = [&](std::size_t at) {
    return at < text.size() && (is_letter(text[at]) || is_digit(text[at]) || text[at] == '_');
  };
  std::string result;
  std::size_t copied = 0;
  for (auto at = text.find(name); at != std::string_view::npos;
       at = text.find(name, at + name.size())) {
    if (in_name(at - 1) || in_name(at + name.size())) continue;
    result.append(text.substr(copied, at - copied)).append(by);
    copied = at + name.size();
  }
  return result.append(text.substr(copied));
}

}  // namespace

Digest Unit::digest() const {
  Hasher hasher;
  hasher.add(main.string()).add(from_course ? "course" : "submission");
  for (const auto& [name, content] : files) hasher.add(name.string()).add(content);
  return hasher.finish();
}

void Unit::write_to(const fs::path& folder) const {
  for (const auto& [name, content] : files) write_file(folder / name, content);
}

Unit unit_of(const Source& source, const Language& language, const fs::path& course) {
  std::string text =
      language.family == Family::python ? python_text(source.content) : source_text(source.content);
  const JavaNames names =
      language.extensions.front() == ".java" ? java_names(text) : JavaNames{"Main", "Main"};
  auto companions = companions_of(source, text, language, course);
  const fs::path nesting = nesting_for(companions, source.folder.value_or(course));

  Unit unit{.main = nesting / (names.file_stem + language.extensions.front()),
            .main_class = names.main_class,
            .from_course = source.folder.has_value()};
  for (auto& [name, content] : companions) {
    unit.files[(nesting / name).lexically_normal()] = std::move(content);
  }
  unit.files[unit.main] = std::move(text);
  return unit;
}

std::string with_own_name(std::string_view messages, const fs::path& folder, const fs::path& copy,
                          const std::string& own_name) {
  std::string text = replace_all(messages, folder.string() + "/", "");
  text = replace_all(text, folder.string(), ".");
  text = replace_all(text, "./" + copy.string(), copy.string());
  return replace_file_name(text, copy.string(), own_name);
}

}  // namespace judge::toolchain
