#include "explain/repair/edits/output_difference.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace judge::explain {
namespace {

constexpr std::size_t most_bytes_compared = 500;

bool is_number_piece(std::string_view piece) { return is_digit(piece.back()); }

// All numbers that are written in the same way have the same shape.
std::string shape_of(const std::string& piece) {
  if (!is_number_piece(piece)) return piece;
  const auto point = piece.find('.');
  if (point != std::string::npos) return "0." + std::string(piece.size() - point - 1, '0');
  return piece.size() > 1 && piece.front() == '0' ? "00" : "0";
}

std::string shape_of_text(std::string_view text, bool spacing_counts) {
  std::string shape;
  for (const std::string& piece : pieces_of(clip(text, most_bytes_compared)))
    shape += shape_of(piece);
  if (spacing_counts) return shape;
  const auto words = split_tokens(shape);
  return join({words.begin(), words.end()}, " ");
}

}  // namespace

OutputPieces pieces_of(std::string_view text) {
  const auto at = [&](std::size_t index) { return index < text.size() ? text[index] : '\0'; };
  const auto in_word = [](char c) { return is_letter(c) || (c & 0x80) != 0; };
  OutputPieces pieces;
  for (std::size_t start = 0, end = 1; start < text.size(); start = end++) {
    const bool is_sign = at(start) == '-' && is_digit(at(end)) && !is_digit(at(start - 1));
    if (is_sign || is_digit(at(start))) {
      while (is_digit(at(end))) ++end;
      if (at(end) == '.' && is_digit(at(end + 1))) ++end;
      while (is_digit(at(end))) ++end;
    } else if (in_word(at(start))) {
      while (in_word(at(end))) ++end;
    }
    pieces.emplace_back(text.substr(start, end - start));
  }
  return pieces;
}

NumberedText split_at_numbers(std::string_view text) {
  NumberedText split{.texts = {""}};
  for (const std::string& piece : pieces_of(text)) {
    if (is_number_piece(piece)) {
      split.numbers.push_back(piece);
      split.texts.emplace_back();
    } else {
      split.texts.back() += piece;
    }
  }
  return split;
}

std::vector<Hunk> hunks_between(std::string_view output, std::string_view expected) {
  const OutputPieces from = pieces_of(clip(output, most_bytes_compared));
  const OutputPieces to = pieces_of(clip(expected, most_bytes_compared));
  // A word or a number that both have says more than a space does.
  const auto worth = [&](std::size_t i, std::size_t j) -> std::size_t {
    if (is_number_piece(from[i]) && is_number_piece(to[j])) return from[i] == to[j] ? 6 : 4;
    return from[i] != to[j] ? 0 : from[i] == " " ? 1 : 3;
  };
  std::vector best(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  for (auto i = from.size(); i-- > 0;) {
    for (auto j = to.size(); j-- > 0;) {
      best[i][j] = std::max({best[i + 1][j], best[i][j + 1], best[i + 1][j + 1] + worth(i, j)});
    }
  }
  std::vector<Hunk> hunks;
  Hunk open;
  for (std::size_t i = 0, j = 0;;) {
    const bool both_left = i < from.size() && j < to.size();
    const bool matches =
        both_left && worth(i, j) > 0 && best[i][j] == best[i + 1][j + 1] + worth(i, j);
    if (matches || (i == from.size() && j == to.size())) {
      if (matches) open.after = {from[i]};
      if (!open.removed.empty() || !open.added.empty()) hunks.push_back(open);
      if (!matches) return hunks;
      open = {.before = {from[i]}};
      ++i;
      ++j;
    } else if (i < from.size() && best[i][j] == best[i + 1][j]) {
      open.removed.push_back(from[i++]);
    } else {
      open.added.push_back(to[j++]);
    }
  }
}

std::size_t text_distance(std::string_view output, std::string_view expected, bool spacing_counts) {
  return edit_distance(shape_of_text(output, spacing_counts),
                       shape_of_text(expected, spacing_counts));
}

}  // namespace judge::explain
