#include <algorithm>

#include "explain/dimension.hpp"
#include "explain/labels.hpp"
#include "explain/shrinker.hpp"

namespace judge::explain {
namespace {

// Numbers beside the count that were as large as it stay so.
Document with_twins(Document document, Place count, std::size_t n) {
  Line& line = document[count.line];
  const std::string lowered = line[count.token];
  std::ranges::replace(line, std::to_string(n), lowered);
  return document;
}

// Whether the guess gave any legal input.
bool thin_dimension(Shrinker& shrinker, const Dimension& dimension) {
  const Document base = shrinker.document();
  const std::size_t n = count_at(base, dimension.count);
  std::optional<Labels> labels;
  // A grid may have few rows that can go, so a good guess gets more chances to prove itself.
  return thin_out(shrinker, n, dimension.exact ? 10 : 3, [&](const auto& kept) {
    const Document fewer = with_items(base, dimension, kept);
    Trial plain = shrinker.offer(fewer);
    if (plain != Trial::fails && dimension.exact) {
      plain = std::max(plain, shrinker.offer(with_twins(fewer, dimension.count, n)));
    }
    if (plain == Trial::fails || kept.empty()) return plain;
    if (!labels) labels = labels_of(base, dimension.count);
    if (labels->places.empty()) return plain;
    const auto offer_renumbered = [&](const Labels& some) {
      return shrinker.offer(
          with_items(relabelled(base, some, nearest_kept(n, kept)), dimension, kept));
    };
    Trial trial = std::max(plain, offer_renumbered(labels_outside(*labels, dimension.spans)));
    if (trial != Trial::illegal) return trial;
    trial = offer_renumbered(*labels);
    if (trial != Trial::illegal) return trial;
    return shrinker.offer(with_ranked_items(base, dimension, labels->base, kept));
  });
}

template <typename Sequence>
Sequence only(const Sequence& whole, const std::vector<std::size_t>& kept) {
  Sequence part;
  for (const std::size_t index : kept) part.push_back(whole[index]);
  return part;
}

// Whether any cut was legal.
bool thin_tokens(Shrinker& shrinker, std::size_t line) {
  Document document = shrinker.document();
  const Line tokens = document[line];
  return tokens.size() > 1 && thin_out(shrinker, tokens.size(), 2, [&](const auto& kept) {
           document[line] = only(tokens, kept);
           return shrinker.offer(document);
         });
}

bool thin_characters(Shrinker& shrinker, Place place) {
  Document document = shrinker.document();
  const std::string word = document[place.line][place.token];
  if (word.size() < 2) return false;
  return thin_out(shrinker, word.size(), 6, [&](const auto& kept) {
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
  thin_out(shrinker, last.size() == 1 ? last[0].size() : last.size(), 3, [&](const auto& kept) {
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

void drop_counted_items(Shrinker& shrinker) {
  // Numbers within what a count is known to cover are data.
  std::vector<Span> explained;
  for (std::size_t i = 0; !shrinker.spent(); ++i) {
    const auto places = count_places(shrinker.document());
    if (i >= places.size()) return;
    const Place place = places[i];
    const bool is_data =
        std::ranges::any_of(explained, [&](const Span& span) { return span.covers(place); });
    for (const Dimension& dimension : dimensions_of(shrinker.document(), place)) {
      if (is_data && !(dimension.exact && dimension.spans[0].line == place.line)) continue;
      const std::size_t lines = shrinker.document().size();
      if (!thin_dimension(shrinker, dimension)) continue;
      if (shrinker.document().size() != lines) {
        explained.clear();
      } else if (dimension.exact) {
        explained.insert(explained.end(), dimension.spans.begin(), dimension.spans.end());
      }
      break;
    }
  }
}

void drop_uncounted_items(Shrinker& shrinker) {
  const Document base = shrinker.document();
  thin_out(shrinker, base.size(), 3,
           [&](const auto& kept) { return shrinker.offer(only(base, kept)); });
  thin_grid(shrinker);

  // What is illegal in a few lines is taken to be so in the rest.
  constexpr std::size_t most_refusals = 4;
  std::size_t refusals = 0;
  for (std::size_t line = shrinker.document().size(); line-- > 0 && refusals < most_refusals;) {
    if (shrinker.document()[line].size() > 1) refusals += thin_tokens(shrinker, line) ? 0 : 1;
  }
  refusals = 0;
  for (std::size_t line = shrinker.document().size(); line-- > 0 && !shrinker.spent();) {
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
  for (std::size_t line = shrinker.document().size(); line-- > 1 && !shrinker.spent();) {
    drop_line(shrinker, line);
  }
}

}  // namespace judge::explain
