#include "intake/words.hpp"

#include <algorithm>

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::intake {
namespace {

enum class Glyph { separator, digit, small, capital, foreign };

Glyph glyph_of(char c) {
  if ((c & 0x80) != 0) return Glyph::foreign;
  if (is_digit(c)) return Glyph::digit;
  if (is_letter(c)) return c >= 'a' ? Glyph::small : Glyph::capital;
  return Glyph::separator;
}

bool continues_word(Glyph before, Glyph next, Cut cut) {
  if (next == Glyph::separator) return false;
  return cut == Cut::at_separators || before == next ||
         (before == Glyph::capital && next == Glyph::small);
}

}  // namespace

std::vector<Word> words_in(std::string_view name, Cut cut) {
  std::vector<Word> words;
  for (std::size_t begin = 0; begin < name.size();) {
    std::size_t end = begin + 1;
    if (glyph_of(name[begin]) != Glyph::separator) {
      while (end < name.size() &&
             continues_word(glyph_of(name[end - 1]), glyph_of(name[end]), cut)) {
        ++end;
      }
      words.push_back({fold_case(name.substr(begin, end - begin)), begin, end});
    }
    begin = end;
  }
  return words;
}

std::string squash(std::string_view name) {
  std::string result;
  for (const Word& word : words_in(name)) result += word.text;
  return result;
}

bool is_number(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

}  // namespace judge::intake
