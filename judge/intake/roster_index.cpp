#include "intake/roster_index.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "intake/path_names.hpp"
#include "lms/format.hpp"
#include "lms/text.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

// Returns a key for each rotation of the words, so that "First Middle Last" also matches "Last,
// First Middle" and Canvas's "lastfirstmiddle".
std::vector<std::string> name_keys(const std::string& name) {
  constexpr std::size_t most_words = 12;
  std::vector<Word> words = split_words(name);
  std::vector<std::string> keys;
  for (std::size_t turn = 0; turn < std::min(words.size(), most_words); ++turn) {
    keys.emplace_back();
    for (const Word& word : words) keys.back() += word.text;
    std::rotate(words.begin(), words.begin() + 1, words.end());
  }
  return keys;
}

RosterIndex::Rows look_up(const std::map<std::string, RosterIndex::Rows>& index,
                          const std::string& key) {
  const auto found = index.find(key);
  return found == index.end() ? RosterIndex::Rows{} : found->second;
}

// Some sites put more than the name into a download's names, such as a login.
bool names_agree(const std::string& in_download, const std::string& on_list) {
  const std::string key = lms::name_key(in_download);
  return std::ranges::any_of(name_keys(on_list),
                             [&](const std::string& listed) { return contains(key, listed); });
}

}  // namespace

std::string loose_id(const std::string& id) {
  if (lms::is_number(id)) return id.substr(std::min(id.find_first_not_of('0'), id.size() - 1));
  return fold_case(id.substr(0, id.find('@')));
}

std::vector<std::string> other_ids_of(const lms::RosterEntry& entry) {
  std::vector<std::string> ids = entry.ids;
  std::erase(ids, entry.id);
  return ids;
}

Student student_of(const lms::RosterEntry& entry) {
  return {.id = entry.id,
          .name = entry.name,
          .lms = entry.lms_id.empty() ? Lms::none : entry.lms,
          .lms_id = entry.lms_id,
          .identity = Identity::listed,
          .other_ids = other_ids_of(entry),
          .team = entry.group};
}

RosterIndex::RosterIndex(std::vector<lms::RosterEntry> entries) : entries_{std::move(entries)} {
  for (std::size_t row = 0; row < entries_.size(); ++row) {
    const lms::RosterEntry& entry = entries_[row];
    by_id_[entry.id].insert(row);
    for (const std::string& id : entry.ids) {
      by_id_[id].insert(row);
      by_loose_id_[loose_id(id)].insert(row);
    }
    for (const std::string& key : name_keys(entry.name)) by_name_[key].insert(row);
    by_group_[lms::name_key(entry.group)].insert(row);
    if (!entry.lms_id.empty()) by_lms_id_[entry.lms][fold_case(entry.lms_id)].insert(row);
  }
  for (Index* index : {&by_id_, &by_loose_id_, &by_group_}) index->erase("");
}

RosterIndex::Rows RosterIndex::with_id(const std::string& id) const {
  const Rows rows = look_up(by_id_, id);
  return rows.empty() ? look_up(by_loose_id_, loose_id(id)) : rows;
}

// Downloads drop spaces and punctuation from a group's name, which can make two groups look alike.
RosterIndex::Rows RosterIndex::in_group(const std::string& name) const {
  Rows rows = look_up(by_group_, lms::name_key(name));
  const auto differs_from = [&](const std::string& group) {
    return [this, &group](std::size_t row) { return entries_[row].group != group; };
  };
  if (!rows.empty() && std::ranges::any_of(rows, differs_from(entries_[*rows.begin()].group))) {
    std::erase_if(rows, differs_from(name));
  }
  return rows;
}

// Finds an id inside a name such as "hw1-s001". The one with the most words wins. An id of one or
// two characters is ignored, since it is more likely a version number.
RosterIndex::Rows RosterIndex::with_id_inside(const std::string& text) const {
  constexpr std::size_t most_words = 5;
  const std::vector<Word> words = split_words(text);
  for (std::size_t count = std::min(words.size(), most_words); count > 0; --count) {
    Rows rows;
    for (std::size_t i = 0; i + count <= words.size(); ++i) {
      const std::string run =
          text.substr(words[i].begin, words[i + count - 1].end - words[i].begin);
      if (run.size() > 2) rows.merge(with_id(run));
    }
    if (!rows.empty()) return rows;
  }
  return {};
}

// Canvas names a group's files with one member's id, and Moodle with a number of the group's own,
// which may equal a participant's. Only the name beside the number tells them from a student's.
RosterIndex::Match RosterIndex::find_by_lms_id(const Student& student, const Index& index) const {
  const Rows rows = look_up(index, fold_case(student.lms_id));
  const lms::IdKind kind = lms::format_of(student.lms).id_kind;
  const std::string listed_name = rows.empty() ? "" : entries_[*rows.begin()].name;
  if (!rows.empty() && (kind == lms::IdKind::username || names_agree(student.name, listed_name))) {
    return {rows, Evidence::id};
  }
  if (const Rows members = in_group(student.name); !members.empty()) {
    return {members, Evidence::group};
  }
  if (rows.empty()) return {};
  const bool name_is_hidden =
      student.name.empty() || listed_name.empty() || student.name == "Participant";
  if (name_is_hidden) return {rows, Evidence::id};
  return kind == lms::IdKind::user_number ? Match{rows, Evidence::id_for_group} : Match{};
}

RosterIndex::Match RosterIndex::find(const Student& student) const {
  if (student.identity == Identity::anonymous) return {};
  // Where both sides have the LMS's own id, nothing else can decide.
  if (const auto index = by_lms_id_.find(student.lms);
      index != by_lms_id_.end() && !student.lms_id.empty()) {
    return find_by_lms_id(student, index->second);
  }
  const std::string& name = student.name.empty() ? student.id : student.name;
  // Gradescope knows a student by their address, besides an id.
  const bool has_address = contains(student.lms_id, "@");
  Rows same_id = with_id(has_address && with_id(student.id).empty() ? student.lms_id : student.id);
  const Rows same_name = look_up(by_name_, lms::name_key(name));
  // The number that the list's own LMS gave a row means nothing beside another person's name.
  std::erase_if(same_id, [&](std::size_t row) {
    const lms::RosterEntry& entry = entries_[row];
    return entry.lms_id == student.id &&
           lms::format_of(entry.lms).id_kind != lms::IdKind::username && !student.name.empty() &&
           !entry.name.empty() && !same_name.contains(row);
  });
  // A number that the LMS gave out can equal a student number by chance, even a namesake's.
  const lms::IdKind kind = lms::format_of(student.lms).id_kind;
  const bool is_lms_number = kind != lms::IdKind::username && student.id == student.lms_id;
  Rows both;
  std::ranges::set_intersection(same_id, same_name, std::inserter(both, both.end()));
  if (!both.empty() && (!is_lms_number || same_name.size() == 1)) return {both, Evidence::id};
  if (!same_id.empty() && !is_lms_number) {
    if (student.name.empty() || same_name.empty()) return {same_id, Evidence::id};
    // The id is one student's and the name is another's, as when a student mistypes their id.
    std::ranges::set_union(same_id, same_name, std::inserter(both, both.end()));
    return {both, Evidence::name};
  }
  if (!same_name.empty()) return {same_name, Evidence::name};
  if (const Rows rows = in_group(name); !rows.empty()) return {rows, Evidence::group};
  if (is_lms_number && student.name.empty()) return {};
  if (const Rows rows = with_id(name); !rows.empty()) return {rows, Evidence::name};
  // A number in a name such as "Team 101" is no student's id.
  if (const Rows rows = with_id_inside(name); !rows.empty()) {
    const bool is_group_number = is_lms_number && split_words(name).size() <= 2;
    if (!is_group_number) return {rows, Evidence::id_in_name};
  }
  const bool nameless = !same_id.empty() && entries_[*same_id.begin()].name.empty();
  return nameless && kind == lms::IdKind::user_number ? Match{same_id, Evidence::lms_number}
                                                      : Match{};
}

}  // namespace judge::intake
