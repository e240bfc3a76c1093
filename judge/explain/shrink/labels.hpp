#pragma once

#include <vector>

#include "explain/shrink/dimension.hpp"

namespace judge::explain {

// Numbers that may be indexes of a dimension's items, such as the "l r" of a query on an array.
// They must be renumbered when items are dropped.
struct Labels {
  std::vector<Place> places{};
  std::size_t base = 1;  // The index of the first item: 0 or 1.
};

// Returns every number from the count's line on that is between 0 and n and does not look like a
// count itself.
Labels labels_of(const Document& document, Place count);
// Returns the labels that are in none of these spans.
Labels labels_outside(Labels labels, const std::vector<Span>& spans);

// Returns the new index of each of n items. A dropped item gets that of the nearest kept item
// before it, or 0. For n = 4 and kept = {0, 2}, the result is {0, 0, 1, 1}.
std::vector<std::size_t> nearest_kept(std::size_t n, const std::vector<std::size_t>& kept);

// Replaces each label of item i with the label of item `new_index[i]`.
Document relabelled(Document document, const Labels& labels,
                    const std::vector<std::size_t>& new_index);

// Like with_items(), but a line that held a permutation is renumbered to be one again. Keeping the
// first two items of "3 1 2" gives "2 1".
Document with_ranked_items(Document document, const Dimension& dimension, std::size_t base,
                           const std::vector<std::size_t>& kept);

}  // namespace judge::explain
