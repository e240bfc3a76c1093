#include "intake/owners.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "archive/archive.hpp"
#include "intake/file_kinds.hpp"
#include "intake/layout_owners.hpp"
#include "intake/lms_owners.hpp"
#include "intake/own_files.hpp"
#include "intake/path_names.hpp"
#include "intake/path_owners.hpp"
#include "intake/project_folders.hpp"
#include "lms/format.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

// A folder with a problem's required files is one student's, so no name inside it is an owner's.
// Returns the files with a name that says nothing in place of those.
std::vector<FoundFile> without_names_in_projects(const std::vector<Candidate*>& candidates,
                                                 const Options& options) {
  std::vector<std::string> paths;
  paths.reserve(candidates.size());
  for (const Candidate* candidate : candidates) paths.push_back(original_path(*candidate));
  const ProjectFolders projects{paths, problems_graded(options)};
  std::vector<FoundFile> files;
  for (std::size_t i = 0; i < candidates.size(); ++i) {
    FoundFile& file = files.emplace_back(candidates[i]->file);
    if (const auto folder = projects.around(paths[i])) {
      file.parts.resize(static_cast<std::size_t>(std::ranges::count(*folder, '/')));
      file.parts.emplace_back("main");
    }
  }
  return files;
}

void set_owners_from_folders(Root& root, const Options& options, const ProblemNames& problems) {
  std::vector<Candidate*> candidates;
  for (Candidate& candidate : root.candidates) {
    const bool is_lms_file = root.is_class && lms::is_lms_file(candidate.file_name);
    if (!candidate.student.id.empty() || is_lms_file) continue;
    candidates.push_back(&candidate);
  }
  const std::vector<FoundFile> renamed = without_names_in_projects(candidates, options);
  std::vector<const FoundFile*> files;
  files.reserve(renamed.size());
  for (const FoundFile& file : renamed) files.push_back(&file);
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

// The entry of a course's submissions/<problem>/ that is this file or holds it, if there is one.
std::optional<fs::path> sample_around(const fs::path& file) {
  for (fs::path sample = file; sample.has_relative_path(); sample = sample.parent_path()) {
    const fs::path folder = sample.parent_path();
    const fs::path course = folder.parent_path().parent_path();
    std::error_code error;
    if (folder.parent_path().filename() == "submissions" &&
        fs::is_directory(course / "problems" / folder.filename(), error)) {
      return sample;
    }
  }
  return std::nullopt;
}

// Each of a course's sample submissions is its own student, so that loop.c and loop.py both count.
// A sample may be a folder.
void set_owners_of_samples(Root& root) {
  std::map<fs::path, std::set<fs::path>> by_stem;
  std::vector<std::pair<Candidate*, fs::path>> samples;
  const auto stem_of = [](fs::path sample) { return sample.replace_extension(); };
  for (Candidate& candidate : root.candidates) {
    const fs::path file = root.path / join(candidate.file.parts, "/");
    const auto sample = candidate.file.is_whole ? sample_around(file) : std::nullopt;
    if (!sample || (*sample == file && !candidate.file.is_source())) continue;
    candidate.always_graded = *sample == file;
    samples.emplace_back(&candidate, *sample);
    by_stem[stem_of(*sample)].insert(*sample);
  }
  for (const auto& [candidate, sample] : samples) {
    const bool is_clear = by_stem[stem_of(sample)].size() == 1;
    candidate->student = {.id = is_clear ? sample.stem() : sample.filename()};
    candidate->owner_is_file_name = false;
    candidate->is_sample = true;
    candidate->inner_names = {sample.parent_path().filename().string()};
    root.is_class = true;
  }
}

// A course's reference/<problem>/ is one program, whatever its files are called.
bool is_reference_folder(const fs::path& folder) {
  std::error_code error;
  return folder.parent_path().filename() == "reference" &&
         fs::is_directory(folder.parent_path().parent_path() / "problems" / folder.filename(),
                          error);
}

void set_owners_inside(Root& root, const Options& options, const ProblemNames& problems,
                       const RosterIndex& roster, std::vector<Diagnostic>& warnings) {
  if (options.layout) return set_owners_from_layout(root, Layout{*options.layout}, problems);
  root.is_class =
      options.may_be_download && set_owners_from_lms(root.candidates, root.names, roster);
  if (root.is_class) std::ranges::copy(root.names.warnings, std::back_inserter(warnings));
  if (!options.student && !is_reference_folder(root.path)) {
    set_owners_from_folders(root, options, problems);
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
  const bool has_loose_source = std::ranges::any_of(root.candidates, [](const Candidate& one) {
    return one.student.id.empty() && one.file.is_source();
  });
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
    } else if (candidate.student.id.empty() &&
               (candidate.file.is_source() || (candidate.file.is_whole && has_loose_source))) {
      candidate.student.id = root.folder.name;
      candidate.has_folders_name = true;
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
