#include "intake/grouping.hpp"

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "intake/file_kinds.hpp"
#include "intake/group_candidate.hpp"
#include "intake/project_folders.hpp"
#include "model/file_patterns.hpp"
#include "support/files.hpp"
#include "support/text.hpp"
#include "syntax/family.hpp"

namespace judge::intake {
namespace {

// Source code that was skipped only because nothing says which problem it is for.
bool is_unplaced(const Candidate& file) {
  return !file.file.is_source() && file.file.kind == SkipKind::source && file.problem.empty();
}

bool is_work_for(const Candidate& file, const std::string& problem) {
  return file.problem == problem && (file.file.is_source() || file.file.kind == SkipKind::document);
}

FileTree work_for(const Version& version, const std::string& problem) {
  FileTree own;
  std::ranges::copy_if(version.files, std::inserter(own, own.end()), [&](const auto& entry) {
    return is_work_for(*entry.second->candidate, problem);
  });
  return own;
}

bool may_be_several_students(const Candidate& file) {
  const bool is_unknown = file.student.identity == Identity::unknown || file.is_loose;
  return is_unknown && file.student.lms == Lms::none;
}

// main.cpp is for the problem that the files which it needs are for, if they agree.
void place_by_needed_files(const std::vector<Candidate*>& pool, const OwnFiles& files) {
  for (const Version& version : files.versions()) {
    for (const auto& [path, file] : version.files) {
      const Candidate& found = *file->candidate;
      if (!is_unplaced(found) || !file->is_program() || found.outside_layout) continue;
      std::set<std::string> problems;
      for (const auto& [name, part] : needed_files(version.files, {path}).files) {
        const std::string& problem = part->candidate->problem;
        if (!problem.empty() && is_work_for(*part->candidate, problem)) problems.insert(problem);
      }
      if (problems.size() == 1) (*std::ranges::find(pool, &found))->place(*problems.begin());
    }
  }
}

bool was_uploaded_again(const FileGroup& group, const OwnFiles& files) {
  const FileTree& latest = files.versions().back().files;
  return std::ranges::any_of(group.files, [&](const auto& entry) {
    const Candidate& own = *entry.second->candidate;
    const auto last = latest.find(entry.second->path);
    return last != latest.end() && last->second->candidate->problem == own.problem &&
           last->second->candidate->hand_in.upload > own.hand_in.upload;
  });
}

// Reports and adjustments know a submission by a path, so each needs one of its own. That is the
// entry file's, unless an earlier version or a variant has that. Null if the group is not new.
const Candidate* lead_of(const FileGroup& group, const Version& version,
                         std::set<const Candidate*>& leads) {
  std::vector<const OwnFile*> choices{group.variant, group.entry};
  for (const auto& [name, file] : group.files) choices.push_back(file);
  for (const OwnFile* file : choices) {
    if (version.added.contains(file) && leads.insert(file->candidate).second)
      return file->candidate;
  }
  return nullptr;
}

std::string reason_not_taken(const OwnFile& file, const HandInRules& rules) {
  if (rules.replaces(file)) return "the course has its own file of this name";
  if (!rules.files.empty()) return "it is not one of the files that the problem asks for";
  if (rules.needs_no_main) return "another file counts: the tests do not use this one";
  return "another file counts: this one is not a whole program";
}

}  // namespace

const HandInRules& Grouping::rules(const std::string& problem) {
  const auto known = rules_.find(problem);
  if (known != rules_.end()) return known->second;
  return rules_[problem] = rules_of(name(problem), options_);
}

const ProblemName& Grouping::name(const std::string& problem) const {
  static const ProblemName unknown;
  const auto found = std::ranges::find(options_.problems, problem, &ProblemName::id);
  return found == options_.problems.end() ? unknown : *found;
}

// A file cannot have the required name if its name has to say whose it is, and need not have it if
// the teacher has named the file.
void Grouping::give_required_name(Candidate& file, const Pool& pool) const {
  const auto& listed = name(file.problem).files;
  auto choices = required_files(listed);
  const bool is_named = (file.always_graded || file.role == Role::adjusted) && choices.size() == 1;
  const bool names_owner =
      file.owner_is_file_name || (options_.layout && file.student.lms == Lms::none &&
                                  contains(file.file_name, file.student.id));
  if (!is_named && !names_owner) return;
  std::erase_if(choices, [&](const std::string& choice) {
    return fs::path{choice}.extension() != fs::path{file.file_name}.extension();
  });
  if (choices.size() > 1) {
    std::erase_if(choices, [&](const std::string& choice) {
      return !contains(file.file_name, fs::path{choice}.stem().string());
    });
  }
  if (choices.size() != 1 || folder_with(original_path(file), choices[0])) return;
  const bool is_taken = std::ranges::count(pool, name_of(choices[0]), &Candidate::file_name) > 0;
  if (is_taken && is_listed(listed, file.file_name)) return;
  file.own_parts.pop_back();
  for (const std::string_view part : split_at(choices[0], '/')) file.own_parts.emplace_back(part);
}

// Most submissions are one file, and this tells them without reading the problem's tests.
bool Grouping::stands_alone(const OwnFiles& files, const std::string& problem) const {
  if (!name(problem).files.empty() || name(problem).has_build) return false;
  return std::ranges::all_of(files.versions(), [&](const Version& version) {
    const FileTree own = work_for(version, problem);
    if (own.size() != 1) return own.empty();
    const auto& [path, file] = *own.begin();
    const bool has_unplaced = std::ranges::any_of(
        version.files, [](const auto& other) { return is_unplaced(*other.second->candidate); });
    return file->is_source && !has_unplaced && name_of(path) == file->candidate->file_name &&
           needed_files(version.files, {path}).files.size() == 1;
  });
}

std::vector<FileGroup> Grouping::groups_in(const Version& version, const std::string& problem,
                                           FileTree own) {
  if (own.empty()) return {};
  const bool is_unknown = may_be_several_students(*own.begin()->second->candidate);
  const GroupSearch search{version, rules(problem), problem,   options_.problems,
                           names_,  std::move(own), is_unknown};
  if (search.rules.lists_files()) return listed_groups(search);
  return search.rules.needs_no_main ? definition_groups(search) : program_groups(search);
}

std::vector<Grouping::Found> Grouping::find_groups(const OwnFiles& files,
                                                   const std::set<std::string>& problems,
                                                   Reasons& reasons) {
  std::vector<Found> found;
  for (const std::string& problem : problems) {
    if (stands_alone(files, problem)) continue;
    std::set<const Candidate*> leads;
    for (const Version& version : files.versions()) {
      const FileTree own = work_for(version, problem);
      const auto groups = groups_in(version, problem, own);
      for (const auto& [path, file] : own) {
        if (groups.empty() || !file->is_source || file->candidate->always_graded) continue;
        reasons.try_emplace(file->candidate, reason_not_taken(*file, rules(problem)));
      }
      for (const FileGroup& group : groups) {
        const Candidate* lead = lead_of(group, version, leads);
        if (lead != nullptr) found.push_back({group, problem, lead});
      }
    }
  }
  return found;
}

void Grouping::group_pool(const Pool& pool, std::vector<Candidate>& submissions) {
  for (Candidate* file : pool) give_required_name(*file, pool);
  const OwnFiles files{{pool.begin(), pool.end()}, options_};
  if (files.is_cut_short()) {
    for (Candidate* file : pool) {
      file->file.skip(SkipKind::unopened, "it came with too many copies of too many files");
    }
    return;
  }
  place_by_needed_files(pool, files);
  std::set<std::string> problems;
  for (const Candidate* file : pool) problems.insert(file->problem);
  problems.erase("");

  Reasons reasons;
  const std::vector<Found> found = find_groups(files, problems, reasons);
  // calc/stack.cpp has the name of another problem, but is only a part of calc/main.cpp.
  const auto is_only_module = [&](const OwnFile* file, const std::string& problem) {
    return !file->is_program() && rules(problem).takes_any_program() &&
           std::ranges::any_of(found, [&](const Found& other) {
             return other.problem != problem && other.group.entry->is_program() &&
                    other.group.holds(file);
           });
  };
  for (const auto& [group, problem, lead] : found) {
    if (is_only_module(group.entry, problem)) continue;
    const bool is_plain = group.files.size() == 1 && rules(problem).takes_any_program();
    const bool is_old = !is_plain && !lead->always_graded && was_uploaded_again(group, files);
    if (!is_old) submissions.push_back(candidate_of(group, *lead, problem, rules(problem)));
    for (const auto& [name, file] : group.files) {
      const Candidate& part = *file->candidate;
      if (part.problem == problem || !part.file.is_source() || is_only_module(file, part.problem)) {
        reasons[&part] = is_old ? "another file counts: that one was uploaded later"
                                : "it is a part of a submission that does not count";
      }
    }
  }
  for (Candidate* file : pool) {
    if (reasons.contains(file)) file->file.skip(SkipKind::unused, reasons[file]);
  }
}

void Grouping::group(std::vector<Candidate>& candidates) {
  const auto graded = problems_graded(options_);
  std::map<std::string, Pool> pools;
  for (Candidate& candidate : candidates) {
    const bool can_join = candidate.always_graded
                              ? !required_files(name(candidate.problem).files).empty()
                              : !candidate.student.id.empty();
    if (!candidate.file.is_whole || !can_join) continue;
    if (graded.size() == 1 && candidate.problem.empty() && syntax::is_header(candidate.file_name)) {
      candidate.problem = graded.front()->id;
    }
    pools[owner_key(candidate)].push_back(&candidate);
  }
  std::vector<Candidate> submissions;
  for (const auto& [key, pool] : pools) {
    const Candidate& first = *pool.front();
    const bool is_plain = pool.size() == 1 && first.file.is_source() &&
                          name(first.problem).files.empty() && !name(first.problem).has_build &&
                          name_of(original_path(first)) == first.file_name;
    if (!is_plain) group_pool(pool, submissions);
  }
  std::set<std::string> replaced;
  for (const Candidate& submission : submissions) replaced.insert(submission.file.path);
  std::erase_if(candidates, [&](const Candidate& candidate) {
    return !candidate.file.is_source() && replaced.contains(candidate.file.path);
  });
  std::ranges::move(submissions, std::back_inserter(candidates));
}

Candidate Grouping::group_around(Candidate file, const std::vector<Candidate>& others) {
  std::vector<Candidate> copies;
  std::ranges::copy_if(others, std::back_inserter(copies), [&](const Candidate& other) {
    return other.file.is_whole && other.file.path != file.file.path &&
           (!file.student.id.empty() || file.is_loose) && owner_key(other) == owner_key(file);
  });
  Pool pool{&file};
  for (Candidate& copy : copies) pool.push_back(&copy);
  for (Candidate* one : pool) give_required_name(*one, pool);
  const OwnFiles files{{pool.begin(), pool.end()}, options_};
  for (const Version& version : files.versions()) {
    const auto own = std::ranges::find(version.added, &file, &OwnFile::candidate);
    if (own == version.added.end()) continue;
    for (const FileGroup& group : groups_in(version, file.problem, {{(*own)->path, *own}})) {
      if (group.holds(*own)) return candidate_of(group, file, file.problem, rules(file.problem));
    }
  }
  return file;
}

void remove_parts(std::vector<Candidate>& candidates) {
  std::set<std::string> graded;
  for (const Candidate& candidate : candidates) {
    if (!candidate.file.is_source()) continue;
    graded.insert(candidate.file.path);
    for (const auto& [name, path] : candidate.paths) graded.insert(path);
  }
  std::erase_if(candidates, [&](const Candidate& candidate) {
    return !candidate.file.is_source() && candidate.file.is_whole &&
           graded.contains(candidate.file.path);
  });
}

}  // namespace judge::intake
