#include "intake/lms_owners.hpp"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "archive/archive.hpp"
#include "intake/path_names.hpp"
#include "intake/tool_files.hpp"
#include "lms/format.hpp"

namespace judge::intake {
namespace {

// The part of a path that an LMS named.
struct LmsPart {
  lms::UploadName name{};
  std::size_t at = 0;
};

std::optional<LmsPart> first_lms_part(const std::vector<std::string>& parts,
                                      const lms::NameReader& names) {
  for (std::size_t at = 0; at < parts.size() && !tool_file_kind({parts[at]}); ++at) {
    const auto name = names.read(parts[at]);
    const bool folder = at + 1 < parts.size() && !archive::is_archive_name(parts[at]);
    if (!name || (folder && lms::format_of(name->student.lms).ambiguous_names)) continue;
    return LmsPart{*name, at};
  }
  return std::nullopt;
}

// A student's own names can look like an LMS's, by chance or to pass for a classmate's. So each
// file or folder at the top of the class has one vote, and the LMS needs a majority.
bool is_lms_download(const std::vector<Candidate>& candidates,
                     const std::vector<std::optional<LmsPart>>& lms_parts,
                     const RosterIndex& roster) {
  // Whether each path has a part that the LMS named. If so, the path ends at that part.
  std::map<std::vector<std::string>, bool> paths;
  std::ptrdiff_t roster_votes = 0;
  std::set<long long> uploads;
  std::set<std::pair<std::string, std::string>> originals;  // A student and a file name.
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    std::vector<std::string> parts = candidates[i].file.parts;
    if (const auto& part = lms_parts[i]) {
      parts.resize(part->at + 1);
      roster_votes += roster_vote(part->name, roster);
      uploads.insert(part->name.upload);
      originals.emplace(part->name.student.id, part->name.original);
    }
    if (lms_parts[i] || candidates[i].file.is_source()) paths[parts] = lms_parts[i].has_value();
  }
  // A class's "hw_1_260001_coins.cpp" has Canvas's shape, and every such file would be user 1's.
  // But Canvas gives each of a user's files a different name.
  if (uploads.empty() || roster_votes < 0 || uploads.size() > originals.size() * 2) return false;

  const auto& first = paths.begin()->first;
  const auto wrappers = std::ranges::mismatch(first, paths.rbegin()->first).in1 - first.begin();
  const auto top = std::min(static_cast<std::size_t>(wrappers), first.size() - 1);
  std::map<std::string, bool> votes;
  for (const auto& [parts, by_lms] : paths) votes[parts[top]] |= by_lms;
  return std::ranges::count_if(votes, [](const auto& vote) { return vote.second; }) * 2 >
         std::ssize(votes);
}

// Moodle numbers its groups apart from its participants, so one download may use a number twice.
void separate_equal_numbers(std::vector<Candidate>& candidates) {
  std::map<std::string, std::set<std::string>> names;
  for (const Candidate& candidate : candidates) {
    if (lms::format_of(candidate.student.lms).id_kind == lms::IdKind::participant_number) {
      names[candidate.student.id].insert(candidate.student.name);
    }
  }
  for (Candidate& candidate : candidates) {
    Student& student = candidate.student;
    if (names[student.id].size() > 1) student.id = student.name + '_' + student.id;
  }
}

}  // namespace

int roster_vote(const lms::UploadName& name, const RosterIndex& roster) {
  if (!lms::format_of(name.student.lms).ambiguous_names) return 0;
  const auto match = roster.find(name.student);
  if (!match.rows.empty() && match.evidence != RosterIndex::Evidence::lms_number) return 1;
  return roster.find({.id = std::to_string(name.upload)}).is_by_id() ? -1 : 0;
}

void apply_upload_name(Candidate& candidate, const lms::UploadName& name,
                       std::vector<std::string> parts, std::size_t at) {
  candidate.student = name.student;
  candidate.owner_is_file_name = false;
  candidate.late = name.late;
  candidate.lms_title = name.assignment;
  candidate.listed_problem = name.problem;
  candidate.hand_in.time = name.handed_in;
  candidate.hand_in.upload = name.upload;
  const bool is_file = at + 1 == parts.size();
  if (is_file && !name.original.empty()) candidate.file_name = name.original;
  if (is_file && name.is_receipt && !candidate.file.is_source()) {
    candidate.file.skip(SkipKind::irrelevant,
                        std::string{lms::format_of(name.student.lms).name} + "'s receipt");
    candidate.file.is_whole = false;
  }
  if (!candidate.file.is_source() && is_project_file(candidate.file_name)) {
    candidate.file.kind = SkipKind::irrelevant;
  }
  parts[at] = name.original;
  candidate.inner_names = stems_upward(parts);
  candidate.is_loose_upload = is_file || (at + 2 == parts.size() && name.original.empty());
  if (is_file) parts[at] = candidate.file_name;
  std::erase(parts, "");
  candidate.own_parts = std::move(parts);
  candidate.outer_names.insert(candidate.outer_names.begin(), name.assignment);
}

bool set_owners_from_lms(std::vector<Candidate>& candidates, const lms::NameReader& names,
                         const RosterIndex& roster) {
  std::vector<std::optional<LmsPart>> lms_parts;
  lms_parts.reserve(candidates.size());
  for (const Candidate& candidate : candidates) {
    lms_parts.push_back(first_lms_part(candidate.file.parts, names));
  }
  if (!is_lms_download(candidates, lms_parts, roster)) return false;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    if (const auto& part = lms_parts[i]) {
      apply_upload_name(candidates[i], part->name, candidates[i].file.parts, part->at);
    }
  }
  separate_equal_numbers(candidates);
  return true;
}

}  // namespace judge::intake
