#include "explain/shrink/variation.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

#include "explain/shrink/dimension.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

// Picks a place, and prefers those below the first line, which tends to hold the sizes.
Place random_place(const std::vector<Place>& places, Random& random) {
  Place place = random.pick(places);
  for (int tries = 0; tries < 2 && place.line == 0; ++tries) place = random.pick(places);
  return place;
}

long long near_or_extreme(long long value, long long other, Random& random) {
  constexpr std::array<long long, 10> limits{
      0, 1, 2, 100, 1000, 10'000, 100'000, 1'000'000, 1'000'000'000, 1'000'000'000'000'000'000};
  const auto smaller = static_cast<long long>(
      random.below(static_cast<std::size_t>(std::max(std::abs(value), std::abs(other))) + 2));
  const long long limit = random.pick(limits);
  return random.pick(std::array{value + 1, value - 1, other, smaller, smaller, -value, value * 2,
                                limit, random.one_in(3) ? -limit : limit});
}

// This and the other changes return false if the input has nothing that they can change.
bool change_numbers(Document& document, Random& random) {
  const auto places = integer_places(document);
  if (places.empty()) return false;
  const Place place = random_place(places, random);
  const Place other = random_place(places, random);
  const long long value =
      near_or_extreme(integer_at(document, place), integer_at(document, other), random);
  document[place.line][place.token] = std::to_string(value);
  if (!random.one_in(5)) return true;
  // Sometimes set a whole line or column to the value, which causes overflows and ties.
  const bool along_line = random.one_in(2);
  for (const Place like : places) {
    const bool in_column = like.line > 0 && like.token == place.token &&
                           same_shape(document[like.line], document[place.line]);
    if (along_line ? like.line == place.line : in_column) {
      document[like.line][like.token] = std::to_string(value);
    }
  }
  return true;
}

bool change_characters(Document& document, Random& random) {
  std::vector<char*> characters;
  for (Line& line : document) {
    for (std::string& token : line) {
      const bool may_be_digit_row = line.size() == 1 && token.size() > 2;
      if (integer_of(token) && !may_be_digit_row) continue;
      for (char& c : token) characters.push_back(&c);
    }
  }
  if (characters.empty()) return false;
  char& target = *random.pick(characters);
  char* source = random.pick(characters);
  for (int tries = 0; tries < 4 && *source == target; ++tries) source = random.pick(characters);
  if (random.one_in(2)) {
    std::swap(target, *source);
  } else if (random.one_in(4) && target >= 'a' && target <= 'z') {
    target = static_cast<char>('a' + random.below(26));
  } else if (random.one_in(4) && is_digit(target)) {
    target = static_cast<char>('0' + random.below(10));
  } else {
    target = *source;
  }
  return true;
}

// Returns the indexes below `count`, with one run of them dropped, repeated or reversed.
std::vector<std::size_t> rearranged(std::size_t count, Random& random) {
  auto items = indexes_below(count);
  const std::size_t from = random.below(count);
  const std::size_t size = random.one_in(2) ? 1 : 1 + random.below(count - from);
  const auto first = items.begin() + static_cast<std::ptrdiff_t>(from);
  const auto last = first + static_cast<std::ptrdiff_t>(size);
  if (random.one_in(4) && size > 1) {
    std::reverse(first, last);
  } else if (random.one_in(2) && size < count) {
    items.erase(first, last);
  } else {
    const std::vector<std::size_t> copy{first, last};
    items.insert(random.one_in(2) ? last : items.end(), copy.begin(), copy.end());
  }
  return items;
}

bool change_size(Document& document, Random& random) {
  auto places = count_places(document);
  if (places.empty()) return false;
  if (!random.one_in(4)) places.resize(std::min<std::size_t>(places.size(), 2));
  const Place count = random.pick(places);
  auto dimensions = dimensions_of(document, count);
  if (dimensions.empty()) return false;
  if (random.one_in(2)) dimensions.resize(1);
  const auto items = rearranged(count_at(document, count), random);
  document = with_items(std::move(document), random.pick(dimensions), items);
  return true;
}

template <typename Sequence>
bool rearrange(Sequence& sequence, Random& random) {
  if (sequence.empty()) return false;
  sequence = elements_at(sequence, rearranged(sequence.size(), random));
  return true;
}

// Rearranges lines, tokens or characters without changing a count, for inputs that have none.
bool change_length(Document& document, Random& random) {
  if (document.empty() || random.one_in(4)) return rearrange(document, random);
  Line& line = document[random.below(document.size())];
  if (line.empty() || (line.size() > 1 && random.one_in(2))) return rearrange(line, random);
  return rearrange(line[random.below(line.size())], random);
}

bool swap_tokens(Document& document, Random& random) {
  if (document.empty()) return false;
  Line& line = document[random.below(document.size())];
  if (line.size() < 2) return false;
  const std::size_t first = random.below(line.size());
  std::swap(line[first], line[random.below(line.size())]);
  return true;
}

}  // namespace

Document vary(Document document, Random& random) {
  constexpr std::array changes{change_numbers,    change_numbers,    change_numbers,
                               change_characters, change_characters, change_characters,
                               change_characters, change_size,       change_size,
                               change_length,     swap_tokens};
  const bool mostly_text = integer_places(document).size() <= 3 && document.size() > 3;
  std::size_t wanted = random.one_in(2) ? 1 : 1 + random.below(3);
  for (int tries = 0; wanted > 0 && tries < 20; ++tries) {
    const bool text_first = mostly_text && tries < 10 && !random.one_in(4);
    if ((text_first ? change_characters : random.pick(changes))(document, random)) --wanted;
  }
  return document;
}

}  // namespace judge::explain
