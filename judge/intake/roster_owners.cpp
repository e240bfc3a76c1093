#include "intake/roster_owners.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <utility>

#include "intake/path_names.hpp"
#include "lms/text.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

using Ids = std::set<std::string>;
using Match = RosterIndex::Match;
using Evidence = RosterIndex::Evidence;
using Owner = std::pair<Lms, std::string>;

Ids words_of(const std::string& name) {
  Ids words;
  for (const Word& word : split_words(name)) words.insert(word.text);
  return words;
}

// An id without digits can be part of another person's name, as "ab" is of "ab-cd". So the other
// words must be explained: by the student's name, by a problem, or by classmates' having them too.
void drop_ids_inside_other_names(std::map<Owner, Match>& matches, const RosterIndex& roster,
                                 const ProblemNames& problems) {
  std::map<std::string, RosterIndex::Rows> rows_with_word;
  for (const auto& [owner, match] : matches) {
    if (match.rows.size() != 1) continue;
    for (const auto& word : words_of(owner.second))
      rows_with_word[word].insert(*match.rows.begin());
  }
  for (auto& [owner, match] : matches) {
    if (owner.first != Lms::none || match.evidence != Evidence::id_in_name) continue;
    const std::string& name = owner.second;
    const lms::RosterEntry& entry = roster.entries()[*match.rows.begin()];
    const auto is_number_in_name = [&](const std::string& id) {
      return lms::has_digit(id) && contains(lms::name_key(name), lms::name_key(loose_id(id)));
    };
    if (match.rows.size() > 1 || std::ranges::any_of(entry.ids, is_number_in_name)) continue;
    Ids known = words_of(entry.name + ' ' + join(entry.ids, " "));
    for (const Mention& mention : problems.mentions(name)) {
      known.merge(words_of(name.substr(mention.begin, mention.end - mention.begin)));
    }
    const auto is_explained = [&](const std::string& word) {
      return known.contains(word) || is_filler_word(word) || rows_with_word[word].size() > 1;
    };
    if (!std::ranges::all_of(words_of(name), is_explained)) match = {};
  }
}

// An LMS's number tells namesakes apart only if the roster has that number for everybody else.
void separate_namesakes(std::map<Owner, Match>& matches, const RosterIndex& roster) {
  std::set<Evidence> others;
  for (const auto& [owner, match] : matches) {
    if (owner.first != Lms::none && match.rows.size() == 1) others.insert(match.evidence);
  }
  if (others != std::set{Evidence::id}) return;
  for (auto& [owner, match] : matches) {
    if (owner.first == Lms::none || match.evidence != Evidence::name) continue;
    const Match by_number = roster.find({.id = owner.second});
    if (by_number.is_by_id() && match.rows.contains(*by_number.rows.begin())) match = by_number;
  }
}

void take_from_entry(Student& student, const lms::RosterEntry& entry) {
  student.team = entry.group;
  student.id = entry.id;
  if (!entry.name.empty()) student.name = entry.name;
  student.identity = Identity::listed;
  student.other_ids = other_ids_of(entry);
}

// A student's number may be a problem's alias too. Where it names the owner, it names no problem.
void remove_id_from_names(Candidate& candidate, const std::string& id) {
  std::erase(candidate.outer_names, id);
  const auto name = std::ranges::find(candidate.inner_names, candidate.student.id);
  if (name != candidate.inner_names.end() && *name != id) *name = replace_all(*name, id, "");
}

class RosterMatcher {
 public:
  RosterMatcher(const std::vector<Candidate>& candidates, const RosterIndex& roster,
                const ProblemNames& problems)
      : roster_{roster}, problems_{problems} {
    for (const Candidate& candidate : candidates) {
      const Student& student = candidate.student;
      if (student.id.empty() || !student.members.empty()) continue;
      if (matches_.contains({student.lms, student.id})) continue;
      const Match& match = matches_[{student.lms, student.id}] = roster.find(student);
      if (student.lms != Lms::none && match.rows.size() == 1 && match.evidence != Evidence::group) {
        ++lms_owners_[*match.rows.begin()];
      }
    }
    separate_namesakes(matches_, roster);
    drop_ids_inside_other_names(matches_, roster, problems);
    for (const lms::RosterEntry& entry : roster.entries()) taken_.insert(entry.id);
  }

  void apply(Candidate& candidate) {
    Student& student = candidate.student;
    if (!student.members.empty()) return identify_members(student);
    const Match& match = matches_.at({student.lms, student.id});
    // An LMS's users are different people, so a name that several of them have identifies none.
    const bool is_shared = match.rows.size() == 1 && !match.is_by_id() &&
                           student.lms != Lms::none && lms_owners_[*match.rows.begin()] > 1;
    if (match.evidence == Evidence::group) {
      for (const std::size_t row : match.rows) student.members.push_back(student_of(entry(row)));
      student.identity = Identity::listed;
      keep_apart(student);
    } else if (match.rows.size() == 1 && !is_shared) {
      const lms::RosterEntry& listed = entry(*match.rows.begin());
      if (student.lms == Lms::none && problems_.is_name(listed.id))
        remove_id_from_names(candidate, listed.id);
      take_from_entry(student, listed);
      if (match.evidence == Evidence::id_for_group) student.identity = Identity::group;
    } else {
      return mark_unknown(candidate, match);
    }
    for (const std::size_t row : match.rows) {
      if (student.lms == entry(row).lms && !candidate.hand_in.time) {
        candidate.hand_in.time = entry(row).handed_in;
      }
    }
  }

 private:
  [[nodiscard]] const lms::RosterEntry& entry(std::size_t row) const {
    return roster_.entries()[row];
  }

  // Keeps an owner from being taken for the student who has the same id on the roster.
  void keep_apart(Student& student) const {
    const std::string prefix{student.lms == Lms::none ? "folder" : id_of(student.lms)};
    while (taken_.contains(student.id)) student.id = prefix + '-' + student.id;
  }

  void identify_members(Student& team) const {
    for (Student& member : team.members) {
      const Match match = roster_.find(member);
      if (match.rows.size() == 1 && match.evidence != Evidence::group) {
        take_from_entry(member, entry(*match.rows.begin()));
      } else {
        keep_apart(member);
        team.identity = member.identity = Identity::unknown;
      }
    }
  }

  void mark_unknown(Candidate& candidate, const Match& match) const {
    Student& student = candidate.student;
    keep_apart(student);
    if (student.identity != Identity::anonymous) student.identity = Identity::unknown;
    for (const std::size_t row : match.rows) {
      candidate.hand_in.possible_owners.push_back(entry(row).id);
    }
    candidate.note =
        match.rows.empty() ? "not on the roster" : "the roster cannot tell which student this is";
  }

  const RosterIndex& roster_;
  const ProblemNames& problems_;
  std::map<Owner, Match> matches_;
  std::map<std::size_t, int> lms_owners_;  // How many of an LMS's users match each row.
  Ids taken_;
};

}  // namespace

void apply_roster(std::vector<Candidate>& candidates, const RosterIndex& roster,
                  const ProblemNames& problems) {
  RosterMatcher matcher{candidates, roster, problems};
  for (Candidate& candidate : candidates) {
    if (!candidate.student.id.empty()) matcher.apply(candidate);
  }
}

}  // namespace judge::intake
