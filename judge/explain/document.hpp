#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::explain {

// An input as lines of tokens. Each single space parts two tokens, so no spacing is lost.
using Line = std::vector<std::string>;
using Document = std::vector<Line>;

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

// Only as a program would print it, so "007" is text, and small enough to double safely.
std::optional<long long> integer_of(std::string_view token);
// Zero for a token that is no integer, or a negative one.
std::size_t count_at(const Document& document, Place place);
std::vector<Place> integer_places(const Document& document);

// Whether two lines look like rows of one table.
bool same_shape(const Line& a, const Line& b);

// '.' comes first, then digits, small letters, capitals and the rest.
int plainness_rank(char c);
// Shorter, or as long and plainer. No chain of ever simpler texts is endless.
bool is_simpler(std::string_view a, std::string_view b);

// 0, 1, ..., count - 1.
std::vector<std::size_t> indexes_below(std::size_t count);

}  // namespace judge::explain
