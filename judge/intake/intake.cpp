#include "intake/intake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "intake/archive.hpp"
#include "intake/choice.hpp"
#include "intake/owners.hpp"
#include "intake/plain_folders.hpp"
#include "intake/words.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

using Ids = std::set<std::string>;

// Decides which problem each file is for.
class Sorter {
 public:
  Sorter(const Options& options, const ProblemNames& names) : options_{options}, names_{names} {
    for (const ProblemName& problem : options.problems) wanted_.insert(problem.id);
    if (options.assignment) wanted_ = {options.assignment->begin(), options.assignment->end()};
    if (options.problem) wanted_ = {*options.problem};
  }

  void sort(Claim& claim) const {
    if (claim.on_command_line && options_.problem) {
      claim.problem = *options_.problem;
      return;
    }
    Ids found = narrowed(names_.first_mentioned(claim.clues));
    claim.named_for_problem = !found.empty();
    if (found.empty() && wanted_.size() == 1) found = wanted_;
    if (found.empty()) found = narrowed(names_.first_mentioned(claim.outer_clues));
    if (found.size() == 1 && (wanted_.contains(*found.begin()) || claim.on_command_line)) {
      claim.problem = *found.begin();
    } else if (claim.on_command_line) {
      reject(claim, found);
    } else {
      claim.file.refusal = reason_for(found);
    }
  }

 private:
  [[nodiscard]] Ids narrowed(const Ids& found) const {
    Ids wanted = found;
    std::erase_if(wanted, [&](const std::string& id) { return !wanted_.contains(id); });
    return wanted.empty() ? found : wanted;
  }

  [[nodiscard]] std::string reason_for(const Ids& found) const {
    const auto listed = [](const Ids& ids) { return join({ids.begin(), ids.end()}, ", "); };
    if (found.empty()) return "its name and folders mention no problem; rename it, or use -p";
    if (found.size() > 1) return "its name fits more than one problem: " + listed(found);
    return fmt::format("it is for {}, which {}", listed(found),
                       options_.problem ? "-p leaves out" : "is not in the assignment");
  }

  [[noreturn]] void reject(const Claim& claim, const Ids& found) const {
    std::vector<ProblemName> choices = options_.problems;
    std::erase_if(choices, [&](const ProblemName& problem) {
      return !(found.empty() ? wanted_ : found).contains(problem.id);
    });
    throw UserError{{claim.file.path},
                    found.empty() ? "cannot tell which problem this file is for"
                                  : "this file's name fits more than one problem",
                    "add -p PROBLEM, one of: " + list_choices(choices)};
  }

  const Options& options_;
  const ProblemNames& names_;
  Ids wanted_;
};

// A student's repository may hold a copy of the course, whose checkers are nobody's solution.
void refuse_course_programs(std::vector<Claim>& claims, const ProblemNames& names) {
  std::set<fs::path> folders;
  for (const Claim& claim : claims) {
    if (claim.file_name == "problem.yaml") folders.insert(fs::path{claim.file.path}.parent_path());
  }
  for (Claim& claim : claims) {
    if (folders.empty() || !claim.file.is_source() || claim.always_graded) continue;
    const std::string stem{without_extension(claim.file_name)};
    if (ascii_lower(stem) == "main" || !names.mentions(stem).empty()) continue;
    for (fs::path path = claim.file.path; path.has_relative_path(); path = path.parent_path()) {
      if (folders.contains(path)) claim.file.refusal = "part of a problem's own folder";
    }
  }
}

// A file such as README.md makes nobody a student, but s001.pdf may be a known student's.
void disown_strays(std::vector<Claim>& claims, const Roster& roster) {
  Ids students;
  for (const Claim& claim : claims) {
    if (claim.file.is_source() || !claim.named_by_file) students.insert(claim.student.id);
  }
  for (Claim& claim : claims) {
    if (!students.contains(claim.student.id) && !roster.find(claim.student).certain) {
      claim.student = {};
    }
  }
}

using Doubts = std::map<std::string, Ids>;  // From a roster's id to owners who may be that student.

Ids words_of(const std::string& name) {
  Ids words;
  for (const Word& word : words_in(name)) words.insert(word.text);
  return words;
}

// Beside "ab", "ab-v2" is the same student, but "ab-cd" is somebody whom the roster lacks. An id
// with a digit is no part of anybody else's name.
bool is_somebody_else(const std::string& owner, const Ids& rivals, const RosterEntry& entry) {
  const Ids words = words_of(owner);
  const Ids name = words_of(entry.name);
  return std::ranges::any_of(rivals, [&](const std::string& rival) {
    const Ids known = words_of(rival);
    const auto is_number_of_entry = [&](const std::string& id) {
      return std::ranges::any_of(id, is_digit) && contains(squash(rival), squash(id));
    };
    return std::ranges::includes(words, known) &&
           std::ranges::none_of(entry.other_ids, is_number_of_entry) &&
           std::ranges::any_of(words, [&](const std::string& word) {
             return !known.contains(word) && !name.contains(word) && !is_filler(word);
           });
  });
}

// Gives owners the roster's ids and names. A name alone never joins two people into one.
Doubts enrol(std::vector<Claim>& claims, const Roster& roster) {
  std::map<std::string, Roster::Match> matches;
  std::map<std::size_t, Ids> lms_owners;
  std::map<std::size_t, Ids> plain_owners;
  for (const Claim& claim : claims) {
    if (claim.student.id.empty() || matches.contains(claim.student.id)) continue;
    const auto& match = matches[claim.student.id] = roster.find(claim.student);
    if (match.places.size() != 1) continue;
    auto& owners = claim.student.lms.empty() ? plain_owners : lms_owners;
    owners[*match.places.begin()].insert(claim.student.id);
  }
  for (const auto& [place, owners] : plain_owners) {
    for (const std::string& owner : owners) {
      if (!matches[owner].certain && is_somebody_else(owner, owners, roster.entries()[place])) {
        matches[owner] = {};
      }
    }
  }
  Ids taken;
  for (const RosterEntry& entry : roster.entries()) taken.insert(entry.id);
  Doubts doubts;
  for (Claim& claim : claims) {
    Student& student = claim.student;
    if (student.id.empty()) continue;
    const auto& [places, certain] = matches[student.id];
    if (places.size() == 1 && (certain || lms_owners[*places.begin()].size() < 2)) {
      const RosterEntry& entry = roster.entries()[*places.begin()];
      student.id = entry.id;
      if (!entry.name.empty()) student.name = entry.name;
      continue;
    }
    if (taken.contains(student.id)) student.id = student.lms + '-' + student.id;
    for (const std::size_t place : places) doubts[roster.entries()[place].id].insert(student.id);
    claim.note =
        places.empty() ? "not on the roster" : "the roster cannot tell which student this is";
  }
  return doubts;
}

void choose_files(std::vector<Claim>& claims, const ProblemNames& names) {
  std::map<std::pair<std::string, std::string>, std::vector<Claim*>> groups;
  for (Claim& claim : claims) {
    if (claim.file.is_source() && !claim.always_graded) {
      groups[{claim.student.id, claim.problem}].push_back(&claim);
    }
  }
  for (const auto& [key, rivals] : groups) choose_among(rivals, names);
}

// One description of each student for all of their files: that of the latest upload.
std::map<std::string, Student> students_in(const std::vector<Claim>& claims) {
  std::map<std::string, const Claim*> latest;
  for (const Claim& claim : claims) {
    if (claim.student.id.empty() && !claim.file.is_source()) continue;
    const Claim*& known = latest[claim.student.id];
    if (known == nullptr || std::tie(known->student.lms, known->attempt, known->upload) <
                                std::tie(claim.student.lms, claim.attempt, claim.upload)) {
      known = &claim;
    }
  }
  std::map<std::string, Student> students;
  for (const auto& [id, claim] : latest) students[id] = claim->student;
  return students;
}

void add_missing(std::vector<Submission>& submissions, std::map<std::string, Student> students,
                 const Options& options, const Roster& roster, const Doubts& doubts) {
  std::map<std::string, Ids> handed_in;
  Ids due;
  for (const Submission& submission : submissions) {
    handed_in[submission.student.id].insert(submission.problem);
    due.insert(submission.problem);
  }
  if (options.problems.size() == 1) due = {options.problems.front().id};
  if (options.assignment) due = {options.assignment->begin(), options.assignment->end()};
  if (options.problem) due = {*options.problem};

  // Without an assignment, only those are missing who were named and have handed in nothing.
  Ids expected;
  if (options.student) expected.insert(*options.student);
  for (const RosterEntry& entry : roster.entries()) {
    if (!options.student) expected.insert(entry.id);
    if (expected.contains(entry.id)) students.try_emplace(entry.id, Student{entry.id, entry.name});
  }
  if (options.student && students.empty()) students[*options.student] = {*options.student};
  for (const auto& [id, student] : students) {
    const Ids& done = handed_in[id];
    if (!options.assignment && !(done.empty() && expected.contains(id))) continue;
    std::string note;
    if (const auto doubt = doubts.find(id); doubt != doubts.end()) {
      note = fmt::format("may be {}: the name fits more than one student",
                         join({doubt->second.begin(), doubt->second.end()}, " or "));
    }
    for (const std::string& problem : due) {
      if (done.contains(problem)) continue;
      submissions.push_back({.student = student, .problem = problem, .note = note});
    }
  }
}

}  // namespace

Collection collect(const Options& options) {
  const ProblemNames names{options.problems};
  const Roster roster{options.roster ? read_roster(*options.roster) : std::vector<RosterEntry>{}};
  std::vector<Claim> claims = gather_claims(options, names, roster);
  refuse_course_programs(claims, names);
  disown_strays(claims, roster);
  const Doubts doubts = options.roster ? enrol(claims, roster) : Doubts{};
  const Sorter sorter{options, names};
  for (Claim& claim : claims) {
    if (claim.file.is_source()) sorter.sort(claim);
  }
  choose_files(claims, names);

  const auto students = students_in(claims);
  Collection collection;
  for (const Claim& claim : claims) {
    if (!claim.file.is_source()) {
      collection.skipped.push_back({claim.file.path, claim.file.refusal, claim.student.id});
      continue;
    }
    collection.submissions.push_back({.path = claim.file.path,
                                      .file_name = claim.file_name,
                                      .student = students.at(claim.student.id),
                                      .late = claim.late,
                                      .problem = claim.problem,
                                      .language = options.language.value_or(""),
                                      .content = claim.file.content,
                                      .note = claim.note});
  }
  add_missing(collection.submissions, students, options, roster, doubts);
  std::ranges::stable_sort(collection.submissions, {}, [](const Submission& submission) {
    return std::tie(submission.student.id, submission.problem, submission.path);
  });
  std::ranges::stable_sort(collection.skipped, {}, &SkippedFile::path);
  return collection;
}

}  // namespace judge::intake
