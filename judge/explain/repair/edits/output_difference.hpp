#pragma once

#include <string>
#include <string_view>
#include <vector>

// Compares the text of two outputs apart from the values of their numbers.
namespace judge::explain {

// A text split into words, numbers and single other characters.
using OutputPieces = std::vector<std::string>;
OutputPieces pieces_of(std::string_view text);

// A text as its numbers and what is around them. There is one more text than there are numbers.
struct NumberedText {
  std::vector<std::string> texts{};
  std::vector<std::string> numbers{};
};
NumberedText split_at_numbers(std::string_view text);

// A place where the output has `removed` and should have `added`.
struct Hunk {
  OutputPieces before{};  // The piece before it, if any.
  OutputPieces removed{};
  OutputPieces added{};
  OutputPieces after{};
};

// These two look only at the first few hundred pieces.
std::vector<Hunk> hunks_between(std::string_view output, std::string_view expected);
// 0 if only the numbers' values differ.
std::size_t text_distance(std::string_view output, std::string_view expected, bool spacing_counts);

}  // namespace judge::explain
