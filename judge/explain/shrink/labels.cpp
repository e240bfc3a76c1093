#include "explain/shrink/labels.hpp"

#include <algorithm>
#include <set>

namespace judge::explain {
namespace {

bool counts_something(const Document& document, Place place) {
  return std::ranges::any_of(dimensions_of(document, place), [&](const Dimension& dimension) {
    const Span& first = dimension.spans.front();
    return dimension.exact || (first.unit == Span::Unit::lines && first.extent() == first.items &&
                               first.items == count_at(document, place) &&
                               first.line + first.items == document.size());
  });
}

// Returns `count` and the other numbers that look like counts. Only a number that is alone on its
// line, or on the line of `count`, is considered.
std::set<Place> other_counts(const Document& document, Place count) {
  std::set<Place> counts{count};
  for (const Place place : count_places(document)) {
    const bool in_header = place.line == count.line || document[place.line].size() == 1;
    if (in_header && counts_something(document, place)) counts.insert(place);
  }
  return counts;
}

}  // namespace

Labels labels_of(const Document& document, Place count) {
  const std::size_t n = count_at(document, count);
  const std::set<Place> counts = other_counts(document, count);
  Labels labels;
  bool has_zero = false;
  bool has_n = false;
  for (const Place place : integer_places(document)) {
    const std::size_t value = count_at(document, place);
    const bool negative = document[place.line][place.token].starts_with('-');
    if (place.line < count.line || negative || value > n || counts.contains(place)) continue;
    labels.places.push_back(place);
    has_zero |= value == 0;
    has_n |= value == n;
  }
  labels.base = has_zero && !has_n ? 0 : 1;
  return labels;
}

Labels labels_outside(Labels labels, const std::vector<Span>& spans) {
  std::erase_if(labels.places, [&](Place place) {
    return std::ranges::any_of(spans, [&](const Span& span) { return span.covers(place); });
  });
  return labels;
}

std::vector<std::size_t> nearest_kept(std::size_t n, const std::vector<std::size_t>& kept) {
  std::vector<std::size_t> new_index(n);
  std::size_t index = 0;
  for (std::size_t item = 0; item < n; ++item) {
    if (index + 1 < kept.size() && kept[index + 1] == item) ++index;
    new_index[item] = index;
  }
  return new_index;
}

Document relabelled(Document document, const Labels& labels,
                    const std::vector<std::size_t>& new_index) {
  for (const Place place : labels.places) {
    const std::size_t value = count_at(document, place);
    if (value < labels.base || value - labels.base >= new_index.size()) continue;
    document[place.line][place.token] =
        std::to_string(new_index[value - labels.base] + labels.base);
  }
  return document;
}

Document with_ranked_items(Document document, const Dimension& dimension, std::size_t base,
                           const std::vector<std::size_t>& kept) {
  const std::size_t n = count_at(document, dimension.count);
  for (const Span& span : dimension.spans) {
    if (span.unit != Span::Unit::tokens || span.extent() != n) continue;
    for (std::size_t line = span.line; line < span.line + span.lines; ++line) {
      std::set<std::size_t> values;
      std::vector<std::pair<std::size_t, std::size_t>> order;
      const std::size_t first = span.token.value_or(0);
      for (std::size_t i = 0; i < n; ++i) values.insert(count_at(document, {line, first + i}));
      if (values.size() != n || *values.rbegin() > n) continue;
      order.reserve(kept.size());
      for (const std::size_t i : kept) order.emplace_back(count_at(document, {line, first + i}), i);
      std::ranges::sort(order);
      for (std::size_t rank = 0; rank < order.size(); ++rank) {
        document[line][first + order[rank].second] = std::to_string(rank + base);
      }
    }
  }
  return with_items(std::move(document), dimension, kept);
}

}  // namespace judge::explain
