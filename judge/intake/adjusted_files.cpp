#include "intake/adjusted_files.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <utility>

#include "intake/root.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"

namespace judge::intake {
namespace {

// Looks in the current folder, as for any other path, and then beside the adjustments file.
std::optional<Candidate> open_outside_file(const Adjustment& entry, const Options& options,
                                           std::vector<Diagnostic>& warnings) {
  for (const fs::path& path : {fs::path{entry.file}, entry.where.file.parent_path() / entry.file}) {
    std::error_code error;
    if (!fs::is_regular_file(path, error) ||
        !options.is_source(source_name(path.filename(), options)))
      continue;
    Candidate candidate = open_named_file(path, options.encoding, warnings);
    candidate.file.path = entry.file;
    return candidate;
  }
  return std::nullopt;
}

}  // namespace

void add_adjusted_files(std::vector<Candidate>& candidates, const Options& options,
                        const std::set<std::string>& problems, std::vector<Diagnostic>& warnings) {
  std::map<std::string, std::vector<const Candidate*>> named;  // By an entry's `file`.
  for (const Adjustment& entry : options.adjustments) {
    if (!entry.file.empty() && problems.contains(entry.problem)) named[entry.file];
  }
  if (named.empty()) return;
  std::set<std::pair<std::string, std::string>> graded;  // Paths and problems.
  for (const Candidate& candidate : candidates) {
    for (const std::string& ending : path_endings(compose(candidate.file.path))) {
      if (named.contains(ending)) named[ending].push_back(&candidate);
    }
    if (candidate.file.is_source()) graded.emplace(candidate.file.path, candidate.problem);
  }
  std::vector<Candidate> added;
  std::set<std::string> added_paths;
  const auto add = [&](Candidate candidate, const std::string& problem) {
    if (!graded.emplace(candidate.file.path, problem).second) return;
    candidate.file.skip_reason.clear();
    candidate.file_name = source_name(candidate.file_name, options);
    candidate.problem = problem;
    candidate.role = Role::adjusted;
    candidate.note.clear();
    added_paths.insert(candidate.file.path);
    added.push_back(std::move(candidate));
  };
  for (const Adjustment& entry : options.adjustments) {
    if (entry.file.empty() || !problems.contains(entry.problem)) continue;
    for (const Candidate* candidate : named[entry.file]) {
      const SkipKind kind = candidate->file.kind;
      const bool was_read = kind == SkipKind::source || kind == SkipKind::unused;
      if (was_read && options.is_source(source_name(candidate->file_name, options))) {
        add(*candidate, entry.problem);
      }
    }
    if (!named[entry.file].empty()) continue;
    if (auto outside = open_outside_file(entry, options, warnings)) add(*outside, entry.problem);
  }
  std::erase_if(candidates, [&](const Candidate& candidate) {
    return !candidate.file.is_source() && added_paths.contains(candidate.file.path);
  });
  std::ranges::move(added, std::back_inserter(candidates));
}

}  // namespace judge::intake
