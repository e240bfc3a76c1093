#include "intake/path_owners.hpp"

#include <algorithm>

#include "intake/path_names.hpp"
#include "lms/format.hpp"

namespace judge::intake {
namespace {

// A part of a path that names somebody on the roster.
struct Naming {
  std::string name{};
  RosterIndex::Match match{};
  bool whole = true;  // The part is only that, and cannot also name a problem.
};

std::vector<Naming> namings_in(const std::vector<std::string>& names, const Candidate& candidate,
                               const ProblemNames& problems, const RosterIndex& roster) {
  const auto is_explained = [&](const std::string& name) {
    return is_generic_name(name) || problems.is_name(without_copy_number(name));
  };
  // A student's id may also be a problem's alias, as 1000 is. It is then taken for the student only
  // where the folders' arrangement says so, or where the rest of the path is just another problem.
  const bool has_only_problems =
      std::ranges::all_of(names, is_explained) &&
      std::ranges::count_if(names, [&](const auto& name) { return problems.is_name(name); }) > 1;
  std::vector<Naming> namings;
  for (const std::string& name : names) {
    if (is_explained(name) && name != candidate.student.id && !has_only_problems) continue;
    const auto match = roster.find({.id = name});
    const std::string number = number_before_problem(name, problems);
    if (!match.rows.empty()) {
      namings.push_back({name, match, match.evidence != RosterIndex::Evidence::id_in_name});
    } else if (const auto by_number = roster.find({.id = number});
               namings.empty() && by_number.is_by_id()) {
      namings.push_back({number, by_number, false});
    }
  }
  return namings;
}

void set_owner_from_path(Candidate& candidate, const std::vector<std::string>& names,
                         const ProblemNames& problems, const RosterIndex& roster) {
  const auto namings = namings_in(names, candidate, problems, roster);
  if (namings.empty()) return;
  const auto whole = std::ranges::find_if(namings, &Naming::whole);
  const Naming& owner = whole != namings.end() ? *whole : namings.front();
  if (roster.find(candidate.student).rows != owner.match.rows) {
    candidate.student = {.id = owner.name};
    candidate.inner_names.assign(names.rbegin(), names.rend());
    const auto own = std::ranges::find(candidate.inner_names, owner.name);
    if (owner.whole && own != candidate.inner_names.end()) candidate.inner_names.erase(own);
  }
  std::set<std::string> others;
  for (const Naming& other : namings) {
    // A name such as "sum_s001_s002" has the owner beside a partner.
    if (!other.whole && owner.match.rows.size() == 1 &&
        other.match.rows.contains(*owner.match.rows.begin())) {
      for (const std::size_t row : other.match.rows) others.insert(roster.entries()[row].id);
      others.erase(roster.entries()[*owner.match.rows.begin()].id);
    }
    // Inside a student's own folder, a number in a longer name is a date or a version.
    if (!other.whole && &other > &owner) continue;
    // A student's folder may lie in their group's, or hold a file with a name that others share.
    if (std::ranges::includes(other.match.rows, owner.match.rows) ||
        std::ranges::includes(owner.match.rows, other.match.rows)) {
      continue;
    }
    for (const std::size_t row : other.match.rows) others.insert(roster.entries()[row].id);
  }
  candidate.hand_in.possible_owners.assign(others.begin(), others.end());
}

void add_ids_in(const std::vector<std::string>& parts, const lms::NameReader& names,
                std::set<std::string>& ids) {
  for (std::size_t i = 0; i < parts.size(); ++i) {
    const auto upload = names.read ? names.read(parts[i]) : std::nullopt;
    if (upload && !lms::format_of(upload->student.lms).ambiguous_names) {
      if (lms::format_of(upload->student.lms).id_kind != lms::IdKind::username) return;
      ids.insert(loose_id(upload->student.id));
      for (const Student& member : upload->student.members) ids.insert(loose_id(member.id));
      return;
    }
    const std::string stem = stem_at(parts, i);
    ids.insert(loose_id(stem));
    for (const Word& word : split_words(stem)) {
      if (word.text.size() > 2) ids.insert(loose_id(word.text));
    }
  }
}

}  // namespace

void set_owners_from_paths(Root& root, bool is_student, const ProblemNames& problems,
                           const RosterIndex& roster) {
  if (roster.entries().empty()) return;
  const bool root_is_listed = roster.find({.id = root.folder.name}).is_by_id();
  for (Candidate& candidate : root.candidates) {
    if (candidate.student.lms != Lms::none || candidate.is_sample ||
        (candidate.file.kind == SkipKind::irrelevant && !candidate.file.is_whole)) {
      continue;
    }
    std::vector<std::string> names = stems_upward(candidate.file.parts);
    if (is_student || (root_is_listed && namings_in(names, candidate, problems, roster).empty())) {
      names.push_back(root.folder.name);
    }
    std::ranges::reverse(names);
    set_owner_from_path(candidate, names, problems, roster);
  }
}

void note_other_owners_in_paths(std::vector<Candidate>& candidates, const ProblemNames& problems) {
  std::set<std::string> owners;
  for (const Candidate& candidate : candidates) {
    if (candidate.file.is_source() && !candidate.always_graded) owners.insert(candidate.student.id);
  }
  for (Candidate& candidate : candidates) {
    if (candidate.student.lms != Lms::none || candidate.always_graded || candidate.is_sample)
      continue;
    for (const std::string& name : stems_upward(candidate.file.parts)) {
      if (name != candidate.student.id && owners.contains(name) && !problems.is_name(name)) {
        candidate.hand_in.possible_owners.push_back(name);
      }
    }
  }
}

std::set<std::string> possible_ids(const Inputs& inputs) {
  std::set<std::string> ids;
  for (const Root& root : inputs.roots) {
    ids.insert(loose_id(root.folder.name));
    for (const Candidate& candidate : root.candidates) {
      add_ids_in(candidate.file.parts, root.names, ids);
    }
  }
  for (const Candidate& candidate : inputs.named_files) add_ids_in(candidate.file.parts, {}, ids);
  return ids;
}

}  // namespace judge::intake
