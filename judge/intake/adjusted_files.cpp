#include "intake/adjusted_files.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <utility>

#include "intake/root.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

// The files in the folder of one that lies outside the class. They have an owner who is no known
// student, since a folder such as late/ may hold the work of several.
void add_neighbours(std::vector<Candidate>& files, const fs::path& folder, const fs::path& shown,
                    const Options& options) {
  archive::NameDecoder names{options.encoding};
  files.front().own_parts = {files.front().file_name};
  for (FoundFile& file : find_files(folder, options, names)) {
    if (file.parts == files.front().own_parts) continue;
    file.path = shown / join(file.parts, "/");
    files.push_back({.file = file, .file_name = file.parts.back(), .own_parts = file.parts});
  }
  for (Candidate& file : files) file.is_loose = true;
}

// Looks in the current folder, as for any other path, and then beside the adjustments file. The
// file that the entry names comes first.
std::vector<Candidate> open_outside_files(const Adjustment& entry, const Options& options,
                                          std::vector<Diagnostic>& warnings) {
  for (const fs::path& path : {fs::path{entry.file}, entry.where.file.parent_path() / entry.file}) {
    std::error_code error;
    if (!fs::is_regular_file(path, error) ||
        !options.is_source(source_name(path.filename(), options)))
      continue;
    std::vector<Candidate> files{open_named_file(path, options.encoding, warnings)};
    files.front().file.path = entry.file;
    const fs::path shown = fs::path{entry.file}.parent_path();
    if (shown.has_filename() && shown != ".")
      add_neighbours(files, path.parent_path(), shown, options);
    return files;
  }
  return {};
}

}  // namespace

void add_adjusted_files(std::vector<Candidate>& candidates,
                        const std::vector<Candidate>& single_files, Grouping& grouping,
                        const Options& options, const std::set<std::string>& problems,
                        std::vector<Diagnostic>& warnings) {
  std::map<std::string, std::vector<const Candidate*>> named;  // By an entry's `file`.
  for (const Adjustment& entry : options.adjustments) {
    if (!entry.file.empty() && problems.contains(entry.problem)) named[entry.file];
  }
  if (named.empty()) return;
  for (const Candidate& file : single_files) {
    for (const std::string& ending : path_endings(compose(file.file.path))) {
      if (named.contains(ending)) named[ending].push_back(&file);
    }
  }
  std::set<std::pair<std::string, std::string>> graded;  // Paths and problems.
  const auto note_graded = [&](const Candidate& candidate) {
    graded.emplace(candidate.file.path, candidate.problem);
    for (const auto& [name, path] : candidate.paths) graded.emplace(path, candidate.problem);
  };
  for (const Candidate& candidate : candidates) {
    if (candidate.file.is_source()) note_graded(candidate);
  }
  std::vector<Candidate> added;
  std::set<std::string> added_paths;
  const auto add = [&](Candidate candidate, const std::string& problem,
                       const std::vector<Candidate>& others) {
    if (graded.contains({candidate.file.path, problem})) return;
    candidate.place(problem);
    candidate.file_name = source_name(candidate.file_name, options);
    candidate.own_parts.back() = source_name(candidate.own_parts.back(), options);
    candidate.role = Role::adjusted;
    candidate.note.clear();
    added_paths.insert(candidate.file.path);
    note_graded(added.emplace_back(grouping.group_around(std::move(candidate), others)));
  };
  for (const Adjustment& entry : options.adjustments) {
    if (entry.file.empty() || !problems.contains(entry.problem)) continue;
    for (const Candidate* candidate : named[entry.file]) {
      const SkipKind kind = candidate->file.kind;
      const bool was_read = kind == SkipKind::source || kind == SkipKind::unused;
      if (was_read && options.is_source(source_name(candidate->file_name, options))) {
        add(*candidate, entry.problem, single_files);
      }
    }
    if (!named[entry.file].empty()) continue;
    const auto outside = open_outside_files(entry, options, warnings);
    if (!outside.empty()) add(outside.front(), entry.problem, outside);
  }
  std::erase_if(candidates, [&](const Candidate& candidate) {
    return !candidate.file.is_source() && added_paths.contains(candidate.file.path);
  });
  std::ranges::move(added, std::back_inserter(candidates));
}

}  // namespace judge::intake
