#include "intake/own_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "archive/archive.hpp"
#include "intake/file_kinds.hpp"
#include "intake/project_folders.hpp"
#include "support/encoding.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/family.hpp"

namespace judge::intake {
namespace {

bool is_in_archive(const std::string& path) {
  return std::ranges::any_of(split_at(folder_of(path), '/'), [](std::string_view part) {
    return archive::is_archive_name(std::string{part});
  });
}

bool is_required_by_any(const std::string& name, const Options& options) {
  return std::ranges::any_of(options.problems, [&](const ProblemName& problem) {
    return std::ranges::any_of(problem.files,
                               [&](const std::string& entry) { return name_of(entry) == name; });
  });
}

// A number is a part of the name itself if the course or an #include has it too. Data files such as
// day-1.txt often have one, so they lose it only to become a required file.
std::string path_of(const Candidate& candidate, const std::set<std::string>& included,
                    const Options& options) {
  std::string as_found = join(candidate.own_parts, "/");
  const std::string& name = candidate.own_parts.back();
  const std::string original = name_of(original_path(candidate));
  if (original == name || included.contains(name) || is_required_by_any(name, options)) {
    return as_found;
  }
  const bool is_renamed = options.is_source(original) || syntax::is_header(original) ||
                          is_build_file(original) || is_required_by_any(original, options);
  return is_renamed ? original_path(candidate) : as_found;
}

}  // namespace

OwnFile read_own_file(const std::string& path, const Blob& content, const Options& options) {
  OwnFile file{.path = path, .is_header = syntax::is_header(path)};
  file.is_source = options.is_source(name_of(path));
  file.family = file.is_header ? syntax::Family::cpp
                               : syntax::family_of_extension(fs::path{path}.extension().string());
  if (file.is_code()) {
    const std::string text = decode_text(content.text(), options.encoding).text;
    file.outline = syntax::outline_of(to_lf(text), file.family);
  }
  return file;
}

std::string owner_key(const Candidate& candidate) {
  const Student& owner = candidate.student;
  return fmt::format("{} {:?} {:?} {:?} {:?} {:?} {}", candidate.root, owner.id, owner.lms_id,
                     candidate.lms_title, candidate.listed_problem,
                     join(candidate.hand_in.possible_owners, "/"), candidate.is_loose);
}

std::string original_path(const Candidate& candidate) {
  const std::string path = join(candidate.own_parts, "/");
  const bool from_canvas = candidate.student.lms == Lms::canvas && !is_in_archive(path);
  return folder_of(path) + original_name(name_of(path), from_canvas);
}

OwnFiles::OwnFiles(const std::vector<const Candidate*>& candidates, const Options& options) {
  std::set<std::string> included;
  for (const Candidate* candidate : candidates) {
    OwnFile& file = files_.emplace_back(
        read_own_file(candidate->own_parts.back(), candidate->file.content, options));
    file.candidate = candidate;
    for (const std::string& path : file.outline.includes) included.insert(name_of(path));
  }
  std::map<std::optional<Timestamp>, std::vector<const OwnFile*>> attempts;
  for (OwnFile& file : files_) {
    file.path = path_of(*file.candidate, included, options);
    attempts[file.candidate->hand_in.time].push_back(&file);
  }
  for (auto& [time, files] : attempts) add_attempt(time, std::move(files));
}

// The first version has the first copy of each file, the second one the second copies, and so on.
void OwnFiles::add_attempt(const std::optional<Timestamp>& time,
                           std::vector<const OwnFile*> files) {
  if (is_cut_short()) return;
  std::ranges::stable_sort(files, {}, [](const OwnFile* file) {
    const std::string& name = file->candidate->own_parts.back();
    return std::tuple{file->candidate->hand_in.upload, name.size(), name};
  });
  std::vector<std::vector<const OwnFile*>> rounds;
  std::map<std::string, std::size_t> copies;
  for (const OwnFile* file : files) {
    const std::size_t round = copies[file->path]++;
    if (round == rounds.size()) rounds.emplace_back();
    rounds[round].push_back(file);
  }
  FileTree tree = versions_.empty() ? FileTree{} : versions_.back().files;
  std::erase_if(tree, [](const auto& entry) { return is_in_archive(entry.first); });
  for (const auto& added : rounds) {
    for (const OwnFile* file : added) tree[file->path] = file;
    room_ -= std::min(room_, tree.size());
    if (is_cut_short()) return;
    versions_.push_back({tree, {added.begin(), added.end()}, time});
  }
}

}  // namespace judge::intake
