#pragma once

#include <vector>

#include "explain/dimension.hpp"

namespace judge::explain {

// Numbers that may name items of a dimension, as the ends of a query name places in an array.
struct Labels {
  std::vector<Place> places{};
  std::size_t base = 1;  // The first item's number.
};

// Every number that is in range and does not look like a count of something else.
Labels labels_of(const Document& document, Place count);
// Those that lie in none of these spans.
Labels labels_outside(Labels labels, const std::vector<Span>& spans);

// For each of n items, its index among those kept, or that of the nearest kept one before it.
std::vector<std::size_t> nearest_kept(std::size_t n, const std::vector<std::size_t>& kept);

// A label for item i comes to name item `image[i]`.
Document relabelled(Document document, const Labels& labels, const std::vector<std::size_t>& image);

// As with_items(), and each line that held a permutation holds one again, in the same order.
Document with_ranked_items(Document document, const Dimension& dimension, std::size_t base,
                           const std::vector<std::size_t>& kept);

}  // namespace judge::explain
