#include "intake/group_candidate.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "support/text.hpp"

namespace judge::intake {
namespace {

// docs/classes.md states this limit.
constexpr Bytes largest_submission = mebibytes(16);

// An archive can hold both "a" and "a/b", which no folder can.
bool can_be_saved(const FileTree& files) {
  return std::ranges::all_of(files, [&](const auto& file) {
    const std::string folder = file.first + '/';
    const auto inner = files.lower_bound(folder);
    return FileSet::is_name(file.first) &&
           (inner == files.end() || !inner->first.starts_with(folder));
  });
}

std::string reason_to_refuse(const FileTree& files) {
  std::uint64_t size = 0;
  for (const auto& [name, file] : files) size += file->candidate->file.content.size();
  if (files.size() > most_files) {
    return fmt::format("it is a part of a submission with more than {} files", most_files);
  }
  if (size > largest_submission.count && files.size() > 1) {
    return "it is a part of a submission larger than " + to_string(largest_submission);
  }
  return can_be_saved(files) ? ""
                             : "the files of its submission have names that no folder can hold";
}

}  // namespace

Candidate candidate_of(const FileGroup& group, const Candidate& lead, const std::string& problem,
                       const HandInRules& rules) {
  Candidate whole = lead;
  whole.problem = problem;
  whole.file.skip(SkipKind::source, reason_to_refuse(group.files));
  whole.needs_no_main = !rules.takes_any_program();
  if (!whole.file.is_source()) {
    whole.file.kind = SkipKind::unopened;
    return whole;
  }
  if (group.files.size() == 1 && !whole.needs_no_main) return whole;

  FileSet::Files files;
  std::vector<std::string> earlier;
  for (const auto& [name, file] : group.files) {
    const Candidate& part = *file->candidate;
    files[name] = part.file.content;
    whole.paths[name] = part.file.path;
    if (file == group.entry) whole.file_name = name;
    if (part.hand_in.time < lead.hand_in.time) earlier.push_back(name);
    whole.late = whole.late || part.late;
    whole.named_for_problem =
        whole.named_for_problem || (part.named_for_problem && part.problem == problem);
    whole.hand_in.upload = std::max(whole.hand_in.upload, part.hand_in.upload);
  }
  whole.files = FileSet{std::move(files)};
  whole.file.content = group.entry->candidate->file.content;
  if (!earlier.empty()) whole.add_note("with " + join(earlier, ", ") + " from an earlier attempt");
  return whole;
}

}  // namespace judge::intake
