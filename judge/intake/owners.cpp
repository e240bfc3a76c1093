#include "intake/owners.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <utility>

#include "archive/archive.hpp"
#include "intake/layout_owners.hpp"
#include "intake/lms_owners.hpp"
#include "intake/path_names.hpp"
#include "intake/path_owners.hpp"
#include "lms/format.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

void set_owners_from_folders(Root& root, const ProblemNames& problems) {
  std::vector<Candidate*> candidates;
  std::vector<const FoundFile*> files;
  for (Candidate& candidate : root.candidates) {
    const bool is_lms_file = root.is_class && lms::is_lms_file(candidate.file_name);
    if (!candidate.student.id.empty() || is_lms_file) continue;
    candidates.push_back(&candidate);
    files.push_back(&candidate.file);
  }
  const auto owners = find_folder_owners(files, root.folder, problems);
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    const auto& owner = owners[i];
    if (!owner) continue;
    Candidate& candidate = *candidates[i];
    candidate.student.id = owner->id;
    const std::size_t index = candidate.file.parts.size() - 1 - owner->part;
    candidate.owner_is_file_name = index == 0 && !archive::is_archive_name(candidate.file_name);
    if (!owner->whole) continue;
    candidate.outer_names.push_back(candidate.inner_names[index]);
    candidate.inner_names.erase(candidate.inner_names.begin() + static_cast<std::ptrdiff_t>(index));
  }
}

// A folder with nothing but web pages holds an earlier run's feedback, and is no student's.
void disown_feedback_pages(Root& root, const RosterIndex& roster) {
  std::map<std::string, bool> only_pages;
  for (const Candidate& candidate : root.candidates) {
    const Student& owner = candidate.student;
    bool& pages = only_pages.try_emplace(owner.id, !roster.find(owner).is_by_id()).first->second;
    pages = pages && owner.lms == Lms::none && !candidate.owner_is_file_name &&
            (candidate.file_name.ends_with(".html") || candidate.file.kind == SkipKind::irrelevant);
  }
  for (Candidate& candidate : root.candidates) {
    if (candidate.student.id.empty() || !only_pages[candidate.student.id]) continue;
    if (candidate.file_name.ends_with(".html")) {
      candidate.file.kind = SkipKind::irrelevant;
      candidate.student = {};
    }
  }
}

// Each of a course's sample submissions is its own student, so that loop.c and loop.py both count.
void set_owners_of_samples(Root& root) {
  std::map<fs::path, int> stems;
  std::vector<std::pair<Candidate*, fs::path>> samples;
  for (Candidate& candidate : root.candidates) {
    const fs::path file = root.path / join(candidate.file.parts, "/");
    const fs::path folder = file.parent_path();
    const fs::path course = folder.parent_path().parent_path();
    std::error_code error;
    if (!candidate.file.is_source() || folder.parent_path().filename() != "submissions" ||
        !fs::is_directory(course / "problems" / folder.filename(), error)) {
      continue;
    }
    samples.emplace_back(&candidate, folder / file.stem());
    ++stems[samples.back().second];
  }
  for (const auto& [candidate, stem] : samples) {
    candidate->student = {.id = stems[stem] > 1 ? candidate->file_name : stem.filename().string()};
    candidate->inner_names = {stem.parent_path().filename().string()};
    candidate->always_graded = true;
    root.is_class = true;
  }
}

void set_owners_inside(Root& root, const Options& options, const ProblemNames& problems,
                       const RosterIndex& roster, std::vector<Diagnostic>& warnings) {
  if (options.layout) return set_owners_from_layout(root, Layout{*options.layout}, problems);
  root.is_class = set_owners_from_lms(root.candidates, root.names, roster);
  if (root.is_class) std::ranges::copy(root.names.warnings, std::back_inserter(warnings));
  if (!options.student) {
    set_owners_from_folders(root, problems);
    disown_feedback_pages(root, roster);
  }
  set_owners_of_samples(root);
}

std::set<std::string> owners_in(const Root& root) {
  std::set<std::string> owners;
  for (const Candidate& candidate : root.candidates) {
    if (candidate.file.is_source() && !candidate.student.id.empty()) {
      owners.insert(candidate.student.id);
    }
  }
  return owners;
}

bool holds_one_student(const Root& root) { return !root.is_class && owners_in(root).size() <= 1; }

// Takes owners from the root's own name. If the root `is_student`, as with `judge grade class/*`,
// all its files get that owner. Otherwise only those do whose paths name nobody.
void set_owners_from_root(Root& root, bool is_student) {
  const bool holds_class = root.is_class || !owners_in(root).empty();
  const auto upload = lms::read_upload_name(root.file_name);
  const bool named_by_lms = upload && !root.is_class &&
                            (is_student || !lms::format_of(upload->student.lms).ambiguous_names ||
                             holds_one_student(root));
  for (Candidate& candidate : root.candidates) {
    if (named_by_lms) {
      std::vector<std::string> parts{root.file_name};
      parts.insert(parts.end(), candidate.file.parts.begin(), candidate.file.parts.end());
      std::erase(candidate.outer_names, root.folder.name);
      apply_upload_name(candidate, *upload, parts, 0);
    } else if (is_student) {
      candidate.student = {.id = root.folder.name};
      candidate.owner_is_file_name = false;
      candidate.inner_names = stems_upward(candidate.file.parts);
    } else if (candidate.student.id.empty() && candidate.file.is_source()) {
      candidate.student.id = root.folder.name;
      candidate.is_loose = holds_class;
      if (holds_class) candidate.student.identity = Identity::unknown;
    }
  }
}

// A name such as "boj_1000_2_final.cpp" has Canvas's shape, but real upload numbers are not so low.
bool is_plausible(const lms::UploadName& name, const RosterIndex& roster) {
  return !lms::format_of(name.student.lms).ambiguous_names ||
         (name.upload >= 100 && roster_vote(name, roster) >= 0);
}

void set_owner_of_named_file(Candidate& candidate, const Options& options,
                             const ProblemNames& problems, const RosterIndex& roster) {
  const std::vector<std::string> parts = candidate.file.parts;
  const std::size_t last = parts.size() - 1;
  if (options.layout) {
    const Layout layout{"**/" + *options.layout};
    const fs::path path = fs::path{candidate.file.path}.lexically_normal();
    if (const auto found = layout.match(path.string(), problems)) apply_layout(candidate, *found);
  } else if (const auto upload = lms::read_upload_name(parts[last]);
             upload && is_plausible(*upload, roster)) {
    apply_upload_name(candidate, *upload, parts, last);
  } else if (const auto folder = last > 0 ? lms::read_upload_name(parts[last - 1]) : std::nullopt;
             folder && lms::format_of(folder->student.lms).folder_per_student) {
    apply_upload_name(candidate, *folder, parts, last - 1);
  } else {
    // The folders far above the file are the teacher's own, so the nearest name counts.
    const auto listed = std::ranges::find_if(candidate.inner_names, [&](const std::string& name) {
      return !problems.is_name(name) && roster.find({.id = name}).is_by_id();
    });
    if (listed != candidate.inner_names.end()) candidate.student.id = *listed;
  }
}

}  // namespace

std::vector<Candidate> find_owners(Inputs inputs, const Options& options,
                                   const ProblemNames& problems, const RosterIndex& roster,
                                   std::vector<Diagnostic>& warnings) {
  std::vector<Candidate> candidates = std::move(inputs.named_files);
  for (Candidate& candidate : candidates) {
    set_owner_of_named_file(candidate, options, problems, roster);
  }
  std::vector<Root>& roots = inputs.roots;
  for (Root& root : roots) set_owners_inside(root, options, problems, roster, warnings);
  const auto single_student_roots = std::ranges::count_if(roots, [&](const Root& root) {
    return holds_one_student(root) && !problems.is_name(root.folder.name);
  });
  const bool roots_are_students =
      roots.size() > 1 && static_cast<std::size_t>(single_student_roots) * 2 > roots.size();
  for (Root& root : roots) {
    const bool is_student = roots_are_students && !root.is_class;
    set_owners_from_root(root, is_student);
    if (!options.layout && !options.student) {
      set_owners_from_paths(root, is_student, problems, roster);
    }
    std::ranges::move(root.candidates, std::back_inserter(candidates));
  }
  if (!options.layout && !options.roster) note_other_owners_in_paths(candidates, problems);
  for (Candidate& candidate : candidates) {
    if (!options.student) break;
    candidate.student.id = *options.student;
    candidate.student.identity = Identity::assumed;
    candidate.student.members.clear();
    candidate.hand_in.possible_owners.clear();
    candidate.owner_is_file_name = false;
  }
  return candidates;
}

}  // namespace judge::intake
