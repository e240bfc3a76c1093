#include "toolchain/source_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>

#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/main_function.hpp"
#include "toolchain/source_file.hpp"

namespace judge::toolchain {
namespace {

FileSet visible_files_in(const fs::path& folder) {
  FileSet::Files files;
  for (fs::recursive_directory_iterator entry{folder}, end; entry != end; ++entry) {
    const std::string name = entry->path().filename();
    if (name.starts_with('.') || name == "__pycache__") {
      entry.disable_recursion_pending();
    } else if (entry->is_regular_file()) {
      files.emplace(entry->path().lexically_relative(folder), Blob::copy_of(entry->path()));
    }
  }
  return FileSet{std::move(files)};
}

// The names of the sources by the id of their language.
std::map<std::string, Words> sources_among(const FileSet& files, const Toolchain& toolchain) {
  std::map<std::string, Words> sources;
  Words headers;
  bool is_project = false;
  for (const auto& [name, content] : files) {
    if (const auto language = toolchain.language_of(name)) sources[*language].push_back(name);
    if (is_header(name)) headers.push_back(name);
    is_project = is_project || is_build_file(name);
  }
  if (sources.contains("cpp")) sources.erase("c");
  if (sources.empty() && !headers.empty()) sources["cpp"] = headers;
  // Scripts may help to build a project.
  if (is_project && (sources.contains("c") || sources.contains("cpp"))) {
    std::erase_if(sources,
                  [](const auto& each) { return each.first != "c" && each.first != "cpp"; });
  }
  return sources;
}

// Those that the program may start in.
Words possible_entries(Words sources, const FileSet& files, syntax::Family family) {
  const auto prefer = [&](const auto& is_better) {
    if (std::ranges::any_of(sources, is_better)) std::erase_if(sources, std::not_fn(is_better));
  };
  const auto has_main = [&](const std::string& name) {
    return syntax::has_main(source_text(files.at(name), ""), family);
  };
  const auto is_called_main = [](const fs::path& name) {
    return ascii_lower(name.stem().string()) == "main" || name.stem() == "__main__";
  };
  const bool is_script = family == syntax::Family::python || family == syntax::Family::other;
  if (!is_script) prefer(has_main);
  prefer([](const std::string& name) { return name == "__main__.py"; });
  prefer(is_called_main);
  if (family == syntax::Family::python) prefer(has_main);
  return sources;
}

}  // namespace

Source source_of_folder(const fs::path& folder, const Toolchain& toolchain) {
  const FileSet files = visible_files_in(folder);
  const auto sources = sources_among(files, toolchain);
  if (sources.empty()) {
    throw UserError{{folder}, "this folder has no source file", "put the program's files in it"};
  }
  if (sources.size() > 1) {
    throw UserError{{folder},
                    fmt::format("{} and {} in this folder are in different languages",
                                printable(sources.begin()->second.front()),
                                printable(sources.rbegin()->second.front())),
                    "keep one program in a folder"};
  }
  const auto& [language, names] = *sources.begin();
  Words entries = possible_entries(names, files, toolchain.language(language).family);
  return {.file_name = entries.front(),
          .language = language,
          .files = files,
          .folder = (fs::absolute(folder) / "").lexically_normal().parent_path(),
          .possible_entries = entries.size() > 1 ? entries : Words{}};
}

}  // namespace judge::toolchain
