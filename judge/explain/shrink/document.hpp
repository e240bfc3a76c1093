#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::explain {

// An input as lines of tokens. Every space separates two tokens, so two spaces in a row give an
// empty token and no spacing is lost.
using Line = std::vector<std::string>;
using Document = std::vector<Line>;

// The position of a token in a Document.
struct Place {
  std::size_t line = 0;
  std::size_t token = 0;
  friend bool operator==(const Place&, const Place&) = default;
  friend bool operator<(Place a, Place b) {
    return a.line != b.line ? a.line < b.line : a.token < b.token;
  }
};

Line parse_line(std::string_view text);
Document parse_document(std::string_view text);
std::string text_of(const Line& line);
std::string text_of(const Document& document);

// Returns the value of a token that is written as a program would print an integer, so "007" is not
// one. Nor is a number too large to double without overflow.
std::optional<long long> integer_of(std::string_view token);
// Returns the integer at `place`, or 0 if the token is not one.
long long integer_at(const Document& document, Place place);
// Like integer_at(), but also returns 0 for a negative number.
std::size_t count_at(const Document& document, Place place);
std::vector<Place> integer_places(const Document& document);

// Returns whether two lines look like rows of one table: they have as many tokens, and both or
// neither start with a number.
bool same_shape(const Line& a, const Line& b);

// Orders characters from the plainest: '.', digits, small letters, capitals, and then the rest.
int plainness_rank(char c);
// Returns whether `a` is shorter than `b`, or as long and plainer at the first difference. A text
// can become simpler only finitely often, so shrinking always ends.
bool is_simpler(std::string_view a, std::string_view b);

// Returns 0, 1, ..., count - 1.
std::vector<std::size_t> indexes_below(std::size_t count);

// Returns the elements of a document, a line or a string that have these indexes, in this order.
template <typename Sequence>
Sequence elements_at(const Sequence& whole, const std::vector<std::size_t>& indexes) {
  Sequence part;
  part.reserve(indexes.size());
  for (const std::size_t index : indexes) part.push_back(whole[index]);
  return part;
}

}  // namespace judge::explain
