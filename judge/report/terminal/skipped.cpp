#include "report/terminal/skipped.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <string>
#include <utility>

#include "support/text.hpp"

namespace judge::report {
namespace {

// Source code in a hidden folder may be someone's work, so only these kinds of file are folded.
bool is_note_or_setting(const SkippedFile& file) {
  static const auto extensions = split_tokens(".md .json .toml .yml .yaml .xml .iml");
  const std::filesystem::path name = std::filesystem::path{file.path}.filename();
  const bool is_dot_file = name.string().starts_with('.') && !name.has_extension();
  return file.kind == SkipKind::irrelevant &&
         (is_dot_file || std::ranges::count(extensions, name.extension().string()) > 0);
}

}  // namespace

std::vector<SkippedFile> with_tool_files_folded(const std::vector<SkippedFile>& files) {
  constexpr std::size_t fewest_folded = 3;
  std::map<std::pair<std::string, std::string>, std::vector<const SkippedFile*>> groups;
  for (const SkippedFile& file : files) {
    if (is_note_or_setting(file)) groups[{file.student, file.reason}].push_back(&file);
  }
  std::vector<SkippedFile> shown;
  for (const SkippedFile& file : files) {
    const auto& alike = groups[{file.student, file.reason}];
    if (!is_note_or_setting(file) || alike.size() < fewest_folded) {
      shown.push_back(file);
    } else if (alike.front() == &file) {
      shown.emplace_back(file).path += " and " + std::to_string(alike.size() - 1) + " more";
    }
  }
  return shown;
}

}  // namespace judge::report
