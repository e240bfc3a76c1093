#include "intake/lms_claims.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "intake/archive.hpp"
#include "intake/clutter.hpp"
#include "intake/plain_folders.hpp"

namespace judge::intake {
namespace {

struct LmsPart {
  LmsName name{};
  std::size_t at = 0;
};

std::optional<LmsPart> first_lms_part(const std::vector<std::string>& parts,
                                      const LmsNames& names) {
  for (std::size_t at = 0; at < parts.size() && !clutter_kind({parts[at]}); ++at) {
    const auto name = names.read(parts[at]);
    const bool folder = at + 1 < parts.size() && !is_archive_name(parts[at]);
    if (name && !(folder && name->student.lms == "canvas")) return LmsPart{*name, at};
  }
  return std::nullopt;
}

// A student's own names can look like an LMS's, by chance or to pass for a classmate's. So each
// file or folder at the top of the class has one vote.
bool is_lms_download(const std::vector<FoundFile>& files,
                     const std::vector<std::optional<LmsPart>>& readings) {
  std::map<std::vector<std::string>, bool>
      paths;  // As far as the LMS's name, to whether it has one.
  std::set<std::string> students;
  std::set<long long> uploads;
  std::set<std::pair<std::string, std::string>> originals;  // Each with its student.
  for (std::size_t i = 0; i < files.size(); ++i) {
    std::vector<std::string> parts = files[i].parts;
    if (const auto& reading = readings[i]) {
      parts.resize(reading->at + 1);
      students.insert(reading->name.student.id);
      uploads.insert(reading->name.upload);
      originals.emplace(reading->name.student.id, reading->name.original);
    }
    if (readings[i] || files[i].is_source()) paths[parts] = readings[i].has_value();
  }
  // A class's "hw_1_260001_coins.cpp" has Canvas's shape, and would all be user 1's. But a
  // user has few uploads, and Canvas gives each of them a name of its own.
  constexpr std::size_t most_uploads = 20;
  if (students.empty() || uploads.size() > students.size() * most_uploads) return false;
  if (uploads.size() > originals.size() * 2) return false;

  const auto& first = paths.begin()->first;
  const auto wrappers = std::ranges::mismatch(first, paths.rbegin()->first).in1 - first.begin();
  const auto top = std::min(static_cast<std::size_t>(wrappers), first.size() - 1);
  std::map<std::string, bool> votes;
  for (const auto& [parts, by_lms] : paths) votes[parts[top]] |= by_lms;
  return std::ranges::count_if(votes, [](const auto& vote) { return vote.second; }) * 2 >
         std::ssize(votes);
}

}  // namespace

void adopt_lms_name(Claim& claim, const LmsName& name, std::vector<std::string> parts,
                    std::size_t at) {
  claim.student = name.student;
  claim.named_by_file = false;
  claim.late = name.late;
  claim.attempt = name.attempt;
  claim.upload = name.upload;
  const bool is_file = at + 1 == parts.size();
  if (is_file && !name.original.empty()) claim.file_name = name.original;
  if (is_file && name.original.empty() && !claim.file.is_source() && !name.attempt.empty()) {
    claim.file.refusal = "Blackboard's receipt";
  }
  parts[at] = name.original;
  claim.clues = stems_upward(parts);
  claim.outer_clues.insert(claim.outer_clues.begin(), name.title);
}

bool claim_by_lms(std::vector<Claim>& claims, const std::vector<FoundFile>& files) {
  const LmsNames names{files};
  std::vector<std::optional<LmsPart>> readings;
  readings.reserve(files.size());
  for (const FoundFile& file : files) readings.push_back(first_lms_part(file.parts, names));
  if (!is_lms_download(files, readings)) return false;
  for (std::size_t i = 0; i < files.size(); ++i) {
    if (const auto& reading = readings[i]) {
      adopt_lms_name(claims[i], reading->name, files[i].parts, reading->at);
    }
  }
  return true;
}

}  // namespace judge::intake
