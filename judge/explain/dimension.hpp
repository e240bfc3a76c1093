#pragma once

#include <optional>
#include <vector>

#include "explain/document.hpp"

namespace judge::explain {

// A stretch of an input with something for each of n items: a line, a token or a character.
struct Span {
  enum class Unit { lines, tokens, characters };

  Unit unit = Unit::lines;
  std::size_t line = 0;
  std::size_t lines = 1;  // Tokens and characters may be columns that run down many lines.
  // For tokens, the first of them. For characters, the token that has them; else the whole line.
  std::optional<std::size_t> token{};
  std::size_t items = 0;    // n, or one off it, as for the edges of a tree.
  std::size_t width = 1;    // Units in an item.
  std::size_t repeats = 1;  // Times that the n items occur in a row.

  [[nodiscard]] std::size_t extent() const { return items * width * repeats; }
  [[nodiscard]] bool covers(Place place) const;
  friend bool operator==(const Span&, const Span&) = default;
};

// A guess that one number of an input counts the items of these spans.
struct Dimension {
  Place count{};
  std::vector<Span> spans{};
  bool exact = false;  // Each span is a whole table, line or token.
};

// The numbers that stand where a count could.
std::vector<Place> count_places(const Document& document);
// What that number may count, the likeliest first.
std::vector<Dimension> dimensions_of(const Document& document, Place count);

// With these items alone, in this order, and the count set to match. Items may repeat.
Document with_items(Document document, const Dimension& dimension,
                    const std::vector<std::size_t>& items);

}  // namespace judge::explain
