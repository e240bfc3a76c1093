#pragma once

#include <optional>
#include <vector>

#include "explain/shrink/document.hpp"

namespace judge::explain {

// A part of an input that holds n items, each made of lines, tokens or characters. A span of lines
// is called a table, and a span of tokens or characters is called a column span.
struct Span {
  enum class Unit { lines, tokens, characters };

  Unit unit = Unit::lines;
  std::size_t line = 0;
  std::size_t lines = 1;  // How many lines a column span runs down, as in a grid.
  // For tokens, the index of the first one. For characters, the token that holds them, or nothing
  // if they are the whole line.
  std::optional<std::size_t> token{};
  std::size_t items = 0;    // n, or n - 1 or n + 1. A tree has n - 1 edges, for example.
  std::size_t width = 1;    // The number of units in one item.
  std::size_t repeats = 1;  // How many lists of n items follow one another.

  // Returns the number of units in the span.
  [[nodiscard]] std::size_t extent() const { return items * width * repeats; }
  [[nodiscard]] bool covers(Place place) const;
  friend bool operator==(const Span&, const Span&) = default;
};

// A guess that one number of an input counts the items of these spans. In "2 3\nabc\ndef\n", the 2
// counts a span of lines, and the 3 counts a span of characters that runs down two lines.
struct Dimension {
  Place count{};
  std::vector<Span> spans{};
  bool exact = false;  // Each span is a whole table, line or token with exactly n units.
};

// Returns the numbers that could be counts, judging by where they are.
std::vector<Place> count_places(const Document& document);
// Returns guesses at what the number at `count` counts, the likeliest first.
std::vector<Dimension> dimensions_of(const Document& document, Place count);

// Returns the document with only these items, in this order, and with the count set to match. An
// item may be repeated.
Document with_items(Document document, const Dimension& dimension,
                    const std::vector<std::size_t>& items);

}  // namespace judge::explain
