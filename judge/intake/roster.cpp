#include "intake/roster.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "intake/words.hpp"
#include "support/encoding.hpp"

namespace judge::intake {
namespace {

// What is left of an id after a spreadsheet or a typist: no case, leading zeros or mail domain.
std::string loose_id(const std::string& id) {
  if (is_number(id)) return id.substr(std::min(id.find_first_not_of('0'), id.size() - 1));
  return fold_case(id.substr(0, id.find('@')));
}

// "First Middle Last" is also "Last, First Middle", which Canvas writes as "lastfirstmiddle".
std::vector<std::string> name_keys(const std::string& name) {
  constexpr std::size_t most_words = 12;
  std::vector<Word> words = words_in(name);
  std::vector<std::string> keys;
  for (std::size_t turn = 0; turn < std::min(words.size(), most_words); ++turn) {
    keys.emplace_back();
    for (const Word& word : words) keys.back() += word.text;
    std::rotate(words.begin(), words.begin() + 1, words.end());
  }
  return keys;
}

Roster::Places look_up(const std::map<std::string, Roster::Places>& index, const std::string& key) {
  const auto found = index.find(key);
  return found == index.end() ? Roster::Places{} : found->second;
}

}  // namespace

Roster::Roster(std::vector<RosterEntry> entries) : entries_{std::move(entries)} {
  for (std::size_t place = 0; place < entries_.size(); ++place) {
    const RosterEntry& entry = entries_[place];
    by_id_[entry.id].insert(place);
    for (const std::string& id : entry.other_ids) {
      by_other_id_[id].insert(place);
      by_loose_id_[loose_id(id)].insert(place);
    }
    for (const std::string& key : name_keys(entry.name)) by_name_[key].insert(place);
    if (!entry.participant.empty()) by_participant_[entry.participant].insert(place);
  }
  by_loose_id_.erase("");
}

Roster::Places Roster::with_id(const std::string& id) const {
  Places places = look_up(by_id_, id);
  if (places.empty()) places = look_up(by_other_id_, id);
  return places.empty() ? look_up(by_loose_id_, loose_id(id)) : places;
}

// As in "hw1-s001". The longest counts; a short number is more likely a version than a student.
Roster::Places Roster::with_id_inside(const std::string& text) const {
  constexpr std::size_t most_words = 5;
  const std::vector<Word> words = words_in(text);
  for (std::size_t count = std::min(words.size(), most_words); count > 0; --count) {
    Places places;
    for (std::size_t i = 0; i + count <= words.size(); ++i) {
      const std::string run =
          text.substr(words[i].begin, words[i + count - 1].end - words[i].begin);
      if (run.size() > 2) places.merge(with_id(run));
    }
    if (!places.empty()) return places;
  }
  return {};
}

Roster::Match Roster::find(const Student& student) const {
  if (student.lms == "moodle" && !by_participant_.empty()) {
    const Places places = look_up(by_participant_, student.id);
    if (!places.empty()) return {places, true};
  }
  const std::string& name = student.name.empty() ? student.id : student.name;
  const Places numbered = with_id(student.id);
  const Places named = look_up(by_name_, squash(name));
  Places both;
  std::ranges::set_intersection(numbered, named, std::inserter(both, both.end()));
  if (!both.empty()) return {both, true};

  // Canvas's and Moodle's numbers are their own, and can equal a student number by chance.
  const bool own_number = student.lms == "canvas" || student.lms == "moodle";
  if (!numbered.empty() && !own_number) return {numbered, true};
  if (const Places places = with_id(name); !places.empty()) return {places, false};
  if (!named.empty()) return {named, false};
  if (const Places places = with_id_inside(name); !places.empty()) return {places, false};
  const bool plausible =
      !numbered.empty() && (student.lms == "canvas" || entries_[*numbered.begin()].name.empty());
  return {plausible ? numbered : Places{}, false};
}

}  // namespace judge::intake
