#include <algorithm>

#include "explain/shrinker.hpp"

namespace judge::explain {
namespace {

template <typename Sequence>
Sequence only(const Sequence& whole, const std::vector<std::size_t>& kept) {
  Sequence part;
  part.reserve(kept.size());
  for (const std::size_t index : kept) part.push_back(whole[index]);
  return part;
}

// Whether any cut was legal.
bool thin_tokens(Shrinker& shrinker, std::size_t line) {
  Document document = shrinker.document();
  const Line tokens = document[line];
  return tokens.size() > 1 && thin_out(tokens.size(), 2, [&](const auto& kept) {
           document[line] = only(tokens, kept);
           return shrinker.offer(document);
         });
}

bool thin_characters(Shrinker& shrinker, Place place) {
  Document document = shrinker.document();
  const std::string word = document[place.line][place.token];
  if (word.size() < 2) return false;
  return thin_out(word.size(), 6, [&](const auto& kept) {
    document[place.line][place.token] = only(word, kept);
    return kept.empty() ? Trial::illegal : shrinker.offer(document);
  });
}

// The columns of a grid whose width is written nowhere.
void thin_grid(Shrinker& shrinker) {
  const Document base = shrinker.document();
  if (base.size() < 2) return;
  const Line& last = base.back();
  std::size_t first = base.size() - 1;
  const auto is_row = [&](const Line& line) {
    return line.size() == last.size() && (line.size() != 1 || line[0].size() == last[0].size());
  };
  while (first > 0 && is_row(base[first - 1])) --first;
  if (first + 1 == base.size() || last.empty()) return;
  thin_out(last.size() == 1 ? last[0].size() : last.size(), 3, [&](const auto& kept) {
    Document document = base;
    for (std::size_t i = first; i < base.size(); ++i) {
      document[i] = last.size() == 1 ? Line{only(base[i][0], kept)} : only(base[i], kept);
    }
    return shrinker.offer(document);
  });
}

void drop_line(Shrinker& shrinker, std::size_t line) {
  constexpr std::size_t counts_to_try = 3;
  Document without = shrinker.document();
  without.erase(without.begin() + static_cast<std::ptrdiff_t>(line));
  // The line is counted, if at all, by a number no smaller than its distance from that number.
  std::size_t tried = 0;
  auto places = integer_places(without);
  std::ranges::reverse(places);
  for (const Place place : places) {
    const std::size_t n = count_at(without, place);
    if (place.line >= line || n < line - place.line || n > without.size() - place.line) continue;
    Document lowered = without;
    lowered[place.line][place.token] = std::to_string(n - 1);
    if (shrinker.offer(lowered) == Trial::fails || ++tried == counts_to_try) return;
  }
}

}  // namespace

void drop_uncounted_items(Shrinker& shrinker) {
  const Document base = shrinker.document();
  thin_out(base.size(), 3, [&](const auto& kept) { return shrinker.offer(only(base, kept)); });
  thin_grid(shrinker);

  // What is illegal in a few lines is taken to be so in the rest.
  constexpr std::size_t most_refusals = 4;
  std::size_t refusals = 0;
  for (std::size_t line = shrinker.document().size(); line-- > 0 && refusals < most_refusals;) {
    if (shrinker.document()[line].size() > 1) refusals += thin_tokens(shrinker, line) ? 0 : 1;
  }
  refusals = 0;
  for (std::size_t line = shrinker.document().size(); line-- > 0;) {
    for (std::size_t token = 0; token < shrinker.document()[line].size(); ++token) {
      const std::string& word = shrinker.document()[line][token];
      if (word.size() < 2 || integer_of(word)) continue;
      if (!thin_characters(shrinker, {line, token}) && ++refusals == most_refusals) return;
    }
  }
}

void drop_stray_lines(Shrinker& shrinker) {
  constexpr std::size_t most_lines = 60;
  if (shrinker.document().size() > most_lines) return;
  for (std::size_t line = shrinker.document().size(); line-- > 1;) {
    drop_line(shrinker, line);
  }
}

}  // namespace judge::explain
