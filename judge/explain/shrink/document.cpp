#include "explain/shrink/document.hpp"

#include <algorithm>
#include <numeric>

#include "support/text.hpp"

namespace judge::explain {

Line parse_line(std::string_view text) {
  Line line;
  if (text.empty()) return line;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(' ', start), text.size());
    line.emplace_back(text.substr(start, end - start));
    start = end + 1;
  }
  return line;
}

Document parse_document(std::string_view text) {
  Document document;
  for (const std::string_view line : split_lines(text)) document.push_back(parse_line(line));
  return document;
}

std::string text_of(const Line& line) { return join(line, " "); }

std::string text_of(const Document& document) {
  std::string text;
  for (const Line& line : document) text.append(text_of(line)).push_back('\n');
  return text;
}

std::optional<long long> integer_of(std::string_view token) {
  constexpr long long largest = 4'000'000'000'000'000'000;
  const std::string_view digits = token.substr(token.starts_with('-') ? 1 : 0);
  if (digits.empty() || !is_digit(digits[0]) || (digits[0] == '0' && token != "0")) return {};
  const auto value = parse_integer(token);
  if (!value || *value > largest || *value < -largest) return {};
  return value;
}

long long integer_at(const Document& document, Place place) {
  return integer_of(document[place.line][place.token]).value_or(0);
}

std::size_t count_at(const Document& document, Place place) {
  return static_cast<std::size_t>(std::max(0LL, integer_at(document, place)));
}

std::vector<Place> integer_places(const Document& document) {
  std::vector<Place> places;
  for (std::size_t line = 0; line < document.size(); ++line) {
    for (std::size_t token = 0; token < document[line].size(); ++token) {
      if (integer_of(document[line][token])) places.push_back({line, token});
    }
  }
  return places;
}

bool same_shape(const Line& a, const Line& b) {
  const auto is_numeric = [](const Line& line) {
    return !line[0].empty() &&
           std::ranges::all_of(line[0], [](char c) { return is_digit(c) || c == '-'; });
  };
  return a.size() == b.size() && (a.empty() || is_numeric(a) == is_numeric(b));
}

int plainness_rank(char c) {
  const int code = static_cast<unsigned char>(c);
  if (c == '.') return 0;
  if (is_digit(c)) return code;
  if (c >= 'a' && c <= 'z') return 256 + code;
  return (is_letter(c) ? 512 : 768) + code;
}

bool is_simpler(std::string_view a, std::string_view b) {
  if (a.size() != b.size()) return a.size() < b.size();
  const auto [left, right] = std::ranges::mismatch(a, b);
  return left != a.end() && plainness_rank(*left) < plainness_rank(*right);
}

std::vector<std::size_t> indexes_below(std::size_t count) {
  std::vector<std::size_t> indexes(count);
  std::iota(indexes.begin(), indexes.end(), std::size_t{0});
  return indexes;
}

}  // namespace judge::explain
