#include "intake/layout_owners.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "archive/archive.hpp"
#include "intake/path_names.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

// A file that does not fit the pattern, but lies in the folder of a student's other files, is
// theirs.
void give_other_files_to_students(Root& root) {
  using Folder = std::vector<std::string>;
  std::map<Folder, std::set<std::string>> owners;
  for (const Candidate& candidate : root.candidates) {
    if (candidate.student.id.empty()) continue;
    Folder folder;
    for (const std::string& part : candidate.file.parts) {
      folder.push_back(part);
      if (contains(part, candidate.student.id)) break;
    }
    owners[folder].insert(candidate.student.id);
  }
  for (Candidate& candidate : root.candidates) {
    const bool is_open =
        candidate.outside_layout || (candidate.file.is_whole && candidate.student.id.empty());
    for (Folder folder = candidate.file.parts; is_open && !folder.empty(); folder.pop_back()) {
      const auto found = owners.find(folder);
      if (found != owners.end() && found->second.size() == 1) {
        candidate.student.id = *found->second.begin();
      }
    }
  }
}

}  // namespace

void apply_layout(Candidate& candidate, const LayoutMatch& match) {
  candidate.student = {.id = match.student, .name = match.name};
  std::erase(candidate.inner_names, match.student);
  if (!match.problem.empty()) candidate.inner_names = {match.problem};
}

// The pattern may start below the root, at the root's own name, or below one or two wrapper
// folders. The start that finds the most students is used.
void set_owners_from_layout(Root& root, const Layout& layout, const ProblemNames& problems) {
  const auto match = [&](const Candidate& candidate,
                         std::size_t skipped) -> std::optional<LayoutMatch> {
    std::vector<std::string> parts{root.folder.name};
    parts.insert(parts.end(), candidate.file.parts.begin(), candidate.file.parts.end());
    if (skipped >= parts.size()) return std::nullopt;
    parts.erase(parts.begin(), parts.begin() + static_cast<std::ptrdiff_t>(skipped));
    return layout.match(join(parts, "/"), problems);
  };
  std::size_t best = 1;
  std::size_t most = 0;
  for (const std::size_t skipped : {1, 0, 2, 3}) {
    std::set<std::string> students;
    std::set<std::string> wrappers;
    for (const Candidate& candidate : root.candidates) {
      if (!candidate.file.is_source()) continue;
      if (const auto found = match(candidate, skipped)) students.insert(found->student);
      if (skipped > 1 && candidate.file.parts.size() >= skipped) {
        wrappers.insert(candidate.file.parts[0] + '/' + candidate.file.parts[skipped - 2]);
      }
    }
    if (wrappers.size() > 1 || students.size() <= most) continue;
    best = skipped;
    most = students.size();
  }
  for (Candidate& candidate : root.candidates) {
    if (const auto found = match(candidate, best)) {
      apply_layout(candidate, *found);
      candidate.owner_is_file_name =
          found->student == archive::without_extension(candidate.file_name);
    } else if (candidate.file.is_source()) {
      candidate.file.skip(SkipKind::source, "its path does not fit --layout");
      candidate.outside_layout = true;
    }
  }
  give_other_files_to_students(root);
  root.is_class = true;
}

}  // namespace judge::intake
