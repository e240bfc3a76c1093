#include "course/load/set_files.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "course/folders.hpp"
#include "support/blob.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::course {
namespace {

bool reads_like_a_set(const fs::path& file) {
  if (!is_file(file) || ::access(file.c_str(), R_OK) != 0) return false;
  // Only ASCII keys are looked for, so any encoding that accepts every byte will do.
  const std::string start = decode_text(Blob::from_file(file).slice(0, 4096), "ISO-8859-1").text;
  return std::ranges::any_of(split_lines(start), [](std::string_view line) {
    line = trim(line);
    return line.starts_with("cases:") || line.starts_with("- input") ||
           line.starts_with("- generate:") || contains(line, "\"input\":");
  });
}

bool is_named_like_a_set(const fs::path& file) {
  const std::string name = ascii_lower(file.filename().string());
  return contains(name, ".yam") || contains(name, ".yml") || name.ends_with(".ymal");
}

// Below tests/, a YAML name or YAML content marks a set. Elsewhere a file needs both.
void report_if_stray(const fs::path& file, const fs::path& tests, Mistakes& mistakes) {
  const std::string extension = ascii_lower(file.extension().string());
  const bool among_tests = is_within(file, tests);
  if (among_tests && extension == ".in") {
    mistakes.add({{file},
                  "no case uses this input, so it would never be run",
                  fmt::format("add `- input_file: {}` to a set, or move the file out of tests/",
                              printable(file.lexically_relative(tests).string()))});
    return;
  }
  const bool may_be_data = extension.empty() || extension == ".txt" || extension == ".json";
  const bool stray = is_named_like_a_set(file)
                         ? among_tests || reads_like_a_set(file)
                         : among_tests && may_be_data && reads_like_a_set(file);
  if (stray) {
    mistakes.add({{file},
                  "this looks like a set of cases, but would never be run",
                  fmt::format("a set is read from {}/NAME.yaml; rename or move this file, or end "
                              "its name in .bak to set it aside",
                              printable(display_path(tests)))});
  }
}

}  // namespace

std::map<std::string, fs::path> find_set_files(const fs::path& problem, Mistakes& mistakes) {
  std::map<std::string, fs::path> files;
  for (const fs::path& file : entries_of(problem / "tests")) {
    if (!has_yaml_extension(file)) continue;
    const auto [first, fresh] = files.emplace(compose(file.stem().string()), file);
    if (fresh) continue;
    mistakes.add(
        {{file},
         fmt::format("{} is a set of the same name", printable(first->second.filename().string())),
         "join the two files, or rename one"});
  }
  return files;
}

void report_stray_cases(const fs::path& problem, const std::set<fs::path>& used,
                        Mistakes& mistakes) {
  std::vector<fs::path> folders{problem};
  const fs::path tests = problem / "tests";
  while (!folders.empty()) {
    const fs::path folder = std::move(folders.back());
    folders.pop_back();
    for (const fs::path& path : entries_of(folder)) {
      if (used.contains(path)) continue;
      if (!is_folder(path)) {
        report_if_stray(path, tests, mistakes);
      } else if (path == tests || !fs::is_symlink(path)) {
        folders.push_back(path);
      }
    }
  }
}

}  // namespace judge::course
