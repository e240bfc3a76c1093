#include <algorithm>

#include "explain/shrink/shrinker.hpp"

namespace judge::explain {
namespace {

// This and reduce_characters() return whether any shorter input was legal.
bool reduce_tokens(Shrinker& shrinker, std::size_t line) {
  Document document = shrinker.document();
  const Line tokens = document[line];
  return reduce_items(tokens.size(), 2, [&](const auto& kept) {
    document[line] = elements_at(tokens, kept);
    return shrinker.offer(document);
  });
}

bool reduce_characters(Shrinker& shrinker, Place place) {
  Document document = shrinker.document();
  const std::string word = document[place.line][place.token];
  return reduce_items(word.size(), 6, [&](const auto& kept) {
    document[place.line][place.token] = elements_at(word, kept);
    return kept.empty() ? Trial::illegal : shrinker.offer(document);
  });
}

// Drops columns from a grid at the end of the input whose width is not stated.
void reduce_grid_columns(Shrinker& shrinker) {
  const Document base = shrinker.document();
  if (base.size() < 2) return;
  const Line& last = base.back();
  std::size_t first = base.size() - 1;
  const auto is_row = [&](const Line& line) {
    return line.size() == last.size() && (line.size() != 1 || line[0].size() == last[0].size());
  };
  while (first > 0 && is_row(base[first - 1])) --first;
  if (first + 1 == base.size() || last.empty()) return;
  reduce_items(last.size() == 1 ? last[0].size() : last.size(), 3, [&](const auto& kept) {
    Document document = base;
    for (std::size_t i = first; i < base.size(); ++i) {
      document[i] =
          last.size() == 1 ? Line{elements_at(base[i][0], kept)} : elements_at(base[i], kept);
    }
    return shrinker.offer(document);
  });
}

void drop_line(Shrinker& shrinker, std::size_t line) {
  constexpr std::size_t counts_to_try = 3;
  Document without = shrinker.document();
  without.erase(without.begin() + static_cast<std::ptrdiff_t>(line));
  // Try the nearest numbers that could count this line: large enough to reach it, and small enough
  // to fit in the input.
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
  reduce_items(base.size(), 3,
               [&](const auto& kept) { return shrinker.offer(elements_at(base, kept)); });
  reduce_grid_columns(shrinker);

  // If dropping is illegal in a few lines, it is probably illegal in the rest too.
  constexpr std::size_t most_illegal = 4;
  std::size_t illegal_count = 0;
  for (std::size_t line = shrinker.document().size(); line-- > 0 && illegal_count < most_illegal;) {
    if (shrinker.document()[line].size() > 1 && !reduce_tokens(shrinker, line)) ++illegal_count;
  }
  illegal_count = 0;
  for (std::size_t line = shrinker.document().size(); line-- > 0;) {
    for (std::size_t token = 0; token < shrinker.document()[line].size(); ++token) {
      const std::string& word = shrinker.document()[line][token];
      if (word.size() < 2 || integer_of(word)) continue;
      if (!reduce_characters(shrinker, {line, token}) && ++illegal_count == most_illegal) return;
    }
  }
}

void drop_single_lines(Shrinker& shrinker) {
  constexpr std::size_t most_lines = 60;
  if (shrinker.document().size() > most_lines) return;
  for (std::size_t line = shrinker.document().size(); line-- > 1;) {
    drop_line(shrinker, line);
  }
}

}  // namespace judge::explain
