#pragma once

#include <cmath>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

#include "model/problem.hpp"
#include "support/text.hpp"

// A slow and obviously correct comparer, which the property tests and the fuzzer check the real one
// against.
namespace judge::test {

// Splits a text into alternating runs of spaces and other bytes, and leaves out the spacing that
// the mode ignores.
inline std::vector<std::string> naive_pieces(const Comparison& rule, std::string text) {
  if (rule.ignore_case) text = ascii_lower(text);
  if (rule.mode == Comparison::Mode::lines) {
    std::string tidy;
    for (const char c : text) {
      while (c == '\n' && !tidy.empty() && tidy.back() != '\n' && is_space(tidy.back())) {
        tidy.pop_back();
      }
      tidy += c;
    }
    while (!tidy.empty() && is_space(tidy.back())) tidy.pop_back();
    text = tidy;
  }
  std::vector<std::string> pieces;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (rule.mode == Comparison::Mode::tokens && is_space(text[i])) continue;
    if (i == 0 || is_space(text[i]) != is_space(text[i - 1])) pieces.emplace_back();
    pieces.back() += text[i];
  }
  return pieces;
}

inline bool naive_close(const Comparison& rule, const std::string& a, const std::string& b) {
  if (!rule.absolute || (a + b).find_first_not_of("0123456789.-") != std::string::npos) {
    return false;
  }
  if (rule.exact_integers && !contains(a, ".")) return false;
  char* a_end = nullptr;
  char* b_end = nullptr;
  const auto error = std::abs(std::strtod(a.c_str(), &a_end) - std::strtod(b.c_str(), &b_end));
  return *a_end == '\0' && *b_end == '\0' && error <= *rule.absolute;
}

// It supports only plain decimal numbers and an absolute tolerance.
inline bool naive_match(const Comparison& rule, const std::string& expected,
                        const std::string& output) {
  const auto wanted = naive_pieces(rule, expected);
  const auto got = naive_pieces(rule, output);
  if (wanted.size() != got.size()) return false;
  for (std::size_t i = 0; i < got.size(); ++i) {
    if (wanted[i] != got[i] && !naive_close(rule, wanted[i], got[i])) return false;
  }
  return true;
}

}  // namespace judge::test
