#pragma once

#include <algorithm>
#include <string>
#include <string_view>

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::lms {

inline bool has_digit(std::string_view text) { return std::ranges::any_of(text, is_digit); }
inline bool is_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}
// Returns whether an LMS could have given out this number. None starts with a zero.
inline bool is_serial_number(std::string_view text) { return is_number(text) && text[0] != '0'; }
// Every byte of a character outside ASCII counts as part of a word.
inline bool is_word_byte(char c) { return (c & 0x80) != 0 || is_letter(c) || is_digit(c); }

// `words` are separated by spaces.
inline bool is_listed(std::string_view word, std::string_view words) {
  return std::ranges::count(split_tokens(words), word) > 0;
}

// Removes case, spaces and punctuation: "Coin-Change" and "coin change" both give "coinchange".
inline std::string name_key(std::string_view name) {
  std::string key = fold_case(name);
  std::erase_if(key, [](char c) { return !is_word_byte(c); });
  return key;
}

}  // namespace judge::lms
