#include "intake/intake.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "archive/archive.hpp"
#include "intake/adjusted_files.hpp"
#include "intake/folder_warnings.hpp"
#include "intake/grouping.hpp"
#include "intake/other_assignments.hpp"
#include "intake/owners.hpp"
#include "intake/path_owners.hpp"
#include "intake/problem_choice.hpp"
#include "intake/rivals.hpp"
#include "intake/roster_owners.hpp"
#include "lms/roster.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

// A student's repository may hold a copy of the course, whose checkers are not submissions.
void skip_course_programs(std::vector<Candidate>& candidates, const ProblemNames& names) {
  // The key has the owner, since a whole class may share one folder.
  std::set<std::pair<std::string, fs::path>> folders;
  for (const Candidate& candidate : candidates) {
    if (candidate.file.parts.back() != "problem.yaml") continue;
    folders.emplace(candidate.student.id, fs::path{candidate.file.path}.parent_path());
  }
  for (Candidate& candidate : candidates) {
    if (folders.empty() || !candidate.file.is_source() || candidate.always_graded) continue;
    const std::string stem{archive::without_extension(candidate.file_name)};
    if (ascii_lower(stem) == "main" || !names.mentions(stem).empty()) continue;
    for (fs::path path = candidate.file.path; path.has_relative_path(); path = path.parent_path()) {
      if (folders.contains({candidate.student.id, path})) {
        candidate.file.skip(SkipKind::unused, "part of a problem's own folder");
      }
    }
  }
}

// A file that is not source code cannot add a student by its name alone. So README.md has no owner,
// but s001.pdf has one if s001 is on the roster or has other files.
void clear_false_owners(std::vector<Candidate>& candidates, const RosterIndex& roster) {
  std::set<std::string> students;
  for (const Candidate& candidate : candidates) {
    if (candidate.file.is_source() || !candidate.owner_is_file_name) {
      students.insert(candidate.student.id);
    }
  }
  for (Candidate& candidate : candidates) {
    if (!students.contains(candidate.student.id) && !roster.find(candidate.student).is_by_id()) {
      candidate.student = {};
    }
  }
}

// Returns each student, by id, as their latest upload describes them.
std::map<std::string, Student> students_in(const std::vector<Candidate>& candidates) {
  const auto order = [](const Candidate& one) {
    return std::tie(one.student.lms, one.hand_in.time, one.hand_in.upload);
  };
  std::map<std::string, const Candidate*> latest;
  for (const Candidate& candidate : candidates) {
    if (candidate.student.id.empty()) continue;
    const Candidate*& known = latest[candidate.student.id];
    if (known == nullptr || order(*known) < order(candidate)) known = &candidate;
  }
  std::map<std::string, Student> students;
  for (const auto& [id, candidate] : latest) students[id] = candidate->student;
  return students;
}

// A file that is not graded adds no student if its path says neither whose it is nor what it is
// for, as with a handout in a folder of its own.
void disown_loose_files(std::vector<Candidate>& candidates) {
  for (Candidate& candidate : candidates) {
    const Student& owner = candidate.student;
    if (candidate.file.is_source() || owner.identity != Identity::unknown) continue;
    const bool is_handout = candidate.file.kind == SkipKind::document && owner.lms == Lms::none &&
                            candidate.problem.empty() && candidate.hand_in.possible_owners.empty();
    if (candidate.is_loose || is_handout) candidate.student = {};
  }
}

// An LMS's download is for one assignment, and has only those who handed in. So if nothing of a
// student's is graded, even a receipt or a file for another problem may be their work.
void reopen_only_uploads(std::vector<Candidate>& candidates, const Options& options) {
  std::set<std::string> with_work;
  for (const Candidate& candidate : candidates) {
    const SkipKind kind = candidate.file.kind;
    // With -p, a file for another problem is to be expected.
    if (kind != SkipKind::irrelevant && (kind != SkipKind::unused || options.problem)) {
      with_work.insert(candidate.student.id);
    }
  }
  for (Candidate& candidate : candidates) {
    if (candidate.student.lms == Lms::none || with_work.contains(candidate.student.id)) continue;
    SkipKind& kind = candidate.file.kind;
    kind = kind == SkipKind::unused ? SkipKind::source : SkipKind::document;
    candidate.problem.clear();
  }
}

std::set<std::string> problems_due(const std::vector<Candidate>& candidates,
                                   const Options& options) {
  if (options.problem) return {*options.problem};
  if (options.assignment) return {options.assignment->begin(), options.assignment->end()};
  if (options.problems.size() == 1) return {options.problems.front().id};
  std::set<std::string> due;
  for (const Candidate& candidate : candidates) {
    if (candidate.file.is_source()) due.insert(candidate.problem);
  }
  return due;
}

// Adds a submission without files for each problem that a student should have handed in. Without an
// assignment, a student is missing only if nothing of theirs is graded, and either the roster or
// --student names them or they handed in something that may be work.
void add_missing(Collection& collection, std::map<std::string, Student> students,
                 const std::set<std::string>& due, const Options& options,
                 const RosterIndex& roster) {
  std::map<std::string, std::set<std::string>> handed_in;
  for (const Submission& submission : collection.submissions) {
    if (submission.role == Role::adjusted) continue;
    handed_in[submission.student.id].insert(submission.problem);
  }
  std::set<std::string> expected;
  for (const SkippedFile& file : collection.skipped) {
    if (file.may_be_work()) expected.insert(file.student);
  }
  for (const Submission& submission : collection.submissions) {
    if (submission.role == Role::adjusted) expected.insert(submission.student.id);
  }
  if (options.student) expected.insert(*options.student);
  for (const lms::RosterEntry& entry : roster.entries()) {
    if (!options.student) expected.insert(entry.id);
    if (expected.contains(entry.id)) students.try_emplace(entry.id, student_of(entry));
  }
  if (options.student && students.empty()) students[*options.student] = {*options.student};
  for (const auto& [id, student] : students) {
    const std::set<std::string>& done = handed_in[id];
    if (!options.assignment && !(done.empty() && expected.contains(id))) continue;
    for (const std::string& problem : due) {
      if (done.contains(problem)) continue;
      collection.submissions.push_back({.student = student, .problem = problem});
    }
  }
}

RosterIndex open_roster(const Options& options, const Inputs& inputs,
                        std::vector<Diagnostic>& warnings) {
  if (!options.roster) return RosterIndex{{}};
  std::set<std::string> ids = possible_ids(inputs);
  if (options.student) ids.insert(loose_id(*options.student));
  lms::TableOptions table = options.roster_options;
  table.encoding = options.encoding;
  table.is_known_id = [&](const std::string& id) { return ids.contains(loose_id(id)); };
  lms::Roster roster = lms::read_roster(*options.roster, table);
  std::ranges::move(roster.warnings, std::back_inserter(warnings));
  return RosterIndex{std::move(roster.entries)};
}

void add_candidate(Collection& collection, const Candidate& candidate, Student student,
                   const Options& options) {
  if (!candidate.file.is_source()) {
    collection.skipped.push_back({.path = candidate.file.path,
                                  .reason = candidate.file.skip_reason,
                                  .student = student.id,
                                  .kind = candidate.file.kind,
                                  .file_name = candidate.file_name,
                                  .problem = candidate.problem,
                                  .hand_in = candidate.hand_in});
    return;
  }
  collection.submissions.push_back(
      {.path = candidate.file.path,
       .file_name = candidate.file_name,
       .student = std::move(student),
       .late = candidate.late,
       .problem = candidate.problem,
       .language = options.language.value_or(""),
       .files = candidate.files.empty() ? FileSet{candidate.file_name, candidate.file.content}
                                        : candidate.files,
       .note = candidate.note,
       .hand_in = candidate.hand_in,
       .role = candidate.role,
       .paths = candidate.paths});
}

}  // namespace

Collection collect(const Options& options) {
  const ProblemNames names{options.problems};
  Collection collection{.problems = options.problems};
  Inputs inputs = open_paths(options, collection.warnings);
  const RosterIndex roster = open_roster(options, inputs, collection.warnings);

  auto candidates = find_owners(std::move(inputs), options, names, roster, collection.warnings);
  skip_course_programs(candidates, names);
  clear_false_owners(candidates, roster);
  if (options.roster) apply_roster(candidates, roster, names);
  for (Candidate& candidate : candidates) {
    // --student says whose the files are, whether or not the roster has that student.
    if (options.student && !candidate.student.is_identified()) {
      candidate.student.identity = Identity::assumed;
    }
  }
  choose_problems(candidates, options, names);
  skip_other_assignments(candidates, options, names, collection.warnings);
  warn_of_misread_folders(candidates, options, collection.warnings);
  Grouping grouping{options};
  const auto single_files = options.adjustments.empty() ? std::vector<Candidate>{} : candidates;
  grouping.group(candidates);
  reopen_only_uploads(candidates, options);
  disown_loose_files(candidates);
  mark_rivals(candidates, options, names);
  const auto due = problems_due(candidates, options);
  add_adjusted_files(candidates, single_files, grouping, options, due, collection.warnings);
  remove_parts(candidates);

  const auto students = students_in(candidates);
  for (const Candidate& candidate : candidates) {
    const auto known = students.find(candidate.student.id);
    add_candidate(collection, candidate, known != students.end() ? known->second : Student{},
                  options);
  }
  add_missing(collection, students, due, options, roster);
  std::ranges::stable_sort(collection.submissions, {}, [](const Submission& submission) {
    return std::tie(submission.student.id, submission.problem, submission.path);
  });
  std::ranges::stable_sort(collection.skipped, {}, &SkippedFile::path);
  return collection;
}

}  // namespace judge::intake
