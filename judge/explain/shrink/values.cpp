#include <algorithm>
#include <cstdlib>
#include <map>
#include <set>

#include "explain/shrink/shrinker.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

// Trying each value separately is too slow for an input with more values than this.
constexpr std::size_t most_single_values = 80;

using Places = std::vector<Place>;

template <typename Change>
Trial offer_changed(Shrinker& shrinker, const Places& places, const Change& change) {
  Document document = shrinker.document();
  for (const Place place : places) {
    document[place.line][place.token] = std::to_string(change(integer_at(document, place)));
  }
  return shrinker.offer(document);
}

// Lowers a number that all of `places` hold, by binary search for the least size that fails.
void lower_together(Shrinker& shrinker, const Places& places) {
  long long value = integer_at(shrinker.document(), places[0]);
  const auto offer = [&](long long lower) {
    return offer_changed(shrinker, places, [&](long long) { return lower; });
  };
  if (value < 0 && offer(-value) == Trial::fails) value = -value;
  const long long sign = value < 0 ? -1 : 1;
  long long high = std::abs(value);
  long long low = -1;
  const auto narrow = [&](long long size) {
    if (size <= low || size >= high) return;
    (offer(sign * size) == Trial::fails ? high : low) = size;
  };
  for (const long long small : {0, 1, 2}) narrow(small);
  // A number that cannot be lowered by one or two is usually minimal, so skip the full search.
  if (offer(sign * (high - 1)) != Trial::fails && offer(sign * (high - 2)) != Trial::fails) {
    for (const long long size : {high / 10, high / 2}) narrow(size);
    return;
  }
  high = std::abs(integer_at(shrinker.document(), places[0]));
  for (long long power = 10; power <= high / 10; power *= 10) narrow(power);
  while (low + 1 < high) narrow(low + (high - low) / 2);
}

// Lowers the numbers and keeps their order, which is often all that matters. For example, "50 7
// 900" becomes "2 1 3". If the failure is then lost, it tries subtracting and dividing.
void lower_keeping_order(Shrinker& shrinker, const Places& places) {
  std::map<long long, long long> ranks;
  for (const Place place : places) ranks[integer_at(shrinker.document(), place)] = 0;
  if (ranks.size() < 2) return;
  long long next = -std::distance(ranks.begin(), ranks.lower_bound(0));
  for (auto& [value, rank] : ranks) {
    if (next == 0 && value > 0) ++next;
    rank = next++;
  }
  const auto rank_of = [&](long long value) { return ranks[value]; };
  if (offer_changed(shrinker, places, rank_of) == Trial::fails) return;
  const long long excess = ranks.begin()->first - 1;
  if (excess > 0) offer_changed(shrinker, places, [&](long long value) { return value - excess; });
  for (const long long divisor : {1000, 10, 2}) {
    const auto divided = [&](long long value) {
      return std::abs(value) < divisor ? value : value / divisor;
    };
    while (offer_changed(shrinker, places, divided) == Trial::fails) continue;
  }
}

// Replaces as many of the numbers as it can with 0, and then with 1.
void fill_with_small_numbers(Shrinker& shrinker, const Places& places) {
  for (const int small : {0, 1}) {
    const Document base = shrinker.document();
    Places larger = places;
    std::erase_if(larger, [&](Place place) {
      return integer_at(base, place) >= 0 && integer_at(base, place) <= small;
    });
    reduce_items(larger.size(), 2, [&](const auto& kept) {
      Document document = base;
      for (const Place place : larger) document[place.line][place.token] = std::to_string(small);
      for (const std::size_t i : kept) {
        document[larger[i].line][larger[i].token] = base[larger[i].line][larger[i].token];
      }
      return shrinker.offer(document);
    });
  }
}

// Returns groups of numbers that probably mean the same kind of thing: those on lines of the same
// width, and those in one column of a narrow table.
std::vector<Places> number_groups(const Document& document) {
  constexpr std::size_t widest_table = 4;
  std::map<std::pair<std::size_t, std::size_t>, Places> groups;
  for (const Place place : integer_places(document)) {
    const std::size_t width = document[place.line].size();
    if (place.line == 0 && document.size() > 1) continue;
    groups[{width, width}].push_back(place);
    if (width > 1 && width <= widest_table) groups[{width, place.token}].push_back(place);
  }
  std::vector<Places> lists;
  for (auto& [key, places] : groups) {
    if (places.size() > 1) lists.push_back(std::move(places));
  }
  return lists;
}

std::vector<std::size_t> positions_of(const std::string& text, char c) {
  std::vector<std::size_t> positions;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == c) positions.push_back(i);
  }
  return positions;
}

// Returns the characters of all tokens that are not integers, the plainest first.
std::string alphabet_of(const Document& document) {
  std::set<char> seen;
  for (const Line& line : document) {
    for (const std::string& token : line) {
      if (!integer_of(token)) seen.insert(token.begin(), token.end());
    }
  }
  std::string alphabet{seen.begin(), seen.end()};
  std::ranges::sort(alphabet, {}, plainness_rank);
  return alphabet;
}

std::string plainer_than(char c, const std::string& alphabet) {
  std::string choices;
  if (is_digit(c)) choices = "01";
  if (is_letter(c)) choices = c >= 'a' ? "ab" : "A";
  choices.insert(0, alphabet.substr(0, 1));
  std::erase_if(choices, [&](char other) { return plainness_rank(other) >= plainness_rank(c); });
  return choices;
}

void replace_character(Shrinker& shrinker, char from, char to) {
  const std::string base = shrinker.text();
  const auto positions = positions_of(base, from);
  std::string all = base;
  for (const std::size_t position : positions) all[position] = to;
  if (shrinker.offer(parse_document(all)) == Trial::fails) return;
  // Many occurrences may have to stay, like the walls around a maze, so symbols get many probes.
  reduce_items(positions.size(), is_letter(from) ? 2 : most_single_values, [&](const auto& kept) {
    std::string text = all;
    for (const std::size_t i : kept) text[positions[i]] = from;
    return shrinker.offer(parse_document(text));
  });
}

}  // namespace

void lower_numbers(Shrinker& shrinker) {
  for (const Places& places : number_groups(shrinker.document())) {
    lower_keeping_order(shrinker, places);
    if (places.size() > 8) fill_with_small_numbers(shrinker, places);
  }
  Places places = integer_places(shrinker.document());
  std::map<long long, Places> equals;
  for (const Place place : places) equals[integer_at(shrinker.document(), place)].push_back(place);
  for (const auto& [value, same] : equals) {
    if (same.size() > 1 && equals.size() <= most_single_values) lower_together(shrinker, same);
  }
  if (places.size() > most_single_values) places.resize(8);
  for (const Place place : places) {
    lower_together(shrinker, {place});
  }
}

void make_characters_plain(Shrinker& shrinker) {
  const std::string alphabet = alphabet_of(shrinker.document());
  for (const char from : alphabet) {
    for (const char to : plainer_than(from, alphabet)) {
      replace_character(shrinker, from, to);
    }
  }
}

}  // namespace judge::explain
