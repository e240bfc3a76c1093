#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "naive.hpp"

// A slow model of `ending` and `contains` for ASCII. It tries every place in the output, and takes
// one whose two ends do not cut a word.
namespace judge::test {

inline bool naive_in_word(const std::string& text, std::size_t at) {
  const auto around = (" " + text + "  ").substr(at, 4);
  const char before = around[0];
  const char c = around[1];
  const auto plain = [](char one) { return is_letter(one) || is_digit(one) || one == '_'; };
  const bool digit_follows = is_digit(around[2]);
  return plain(c) ||
         (c == '-' && (plain(around[2]) || (around[2] == '.' && is_digit(around[3])))) ||
         (c == '.' && digit_follows && before != '.' && !is_letter(before)) ||
         ((c == ',' || c == '/') && is_digit(before) && digit_follows) ||
         (c == '+' && (before == 'e' || before == 'E') && digit_follows) ||
         (c == '\'' && is_letter(before) && is_letter(around[2]));
}

// The words, with " " wherever there is spacing between two.
inline std::vector<std::string> naive_words(const Comparison& rule, std::string text) {
  if (rule.ignore_case) text = ascii_lower(text);
  text = std::string{trim(text)};
  std::ranges::replace_if(text, is_space, ' ');
  std::vector<std::string> words;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool in_word = naive_in_word(text, at);
    const bool continues =
        at > 0 && in_word == naive_in_word(text, at - 1) && (in_word || text[at] == text[at - 1]);
    if (!continues) words.emplace_back();
    if (words.back() != " ") words.back() += text[at];
  }
  return words;
}

inline bool naive_search(const Comparison& rule, const std::string& expected,
                         const std::string& output) {
  Comparison as_tokens = rule;
  as_tokens.mode = Comparison::Mode::tokens;
  if (naive_match(as_tokens, expected, output)) return true;
  const auto got = naive_words(rule, output);
  const auto alike = [&](const std::string& word, const std::string& wanted) {
    return word == wanted || naive_close(rule, wanted, word);
  };
  if (rule.mode == Comparison::Mode::ending) {
    const auto wanted = naive_words(rule, expected);
    return wanted.size() <= got.size() &&
           std::equal(got.end() - std::ssize(wanted), got.end(), wanted.begin(), alike);
  }
  auto rest = got.begin();
  for (const auto line : split_lines(expected)) {
    const auto wanted = naive_words(rule, std::string{line});
    rest = std::search(rest, got.end(), wanted.begin(), wanted.end(), alike);
    if (rest == got.end() && !wanted.empty()) return false;
    rest += std::ssize(wanted);
  }
  return true;
}

}  // namespace judge::test
