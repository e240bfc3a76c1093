#include "compare/words.hpp"

#include <utf8proc.h>

#include "support/characters.hpp"
#include "support/text.hpp"

namespace judge::compare {
namespace {

constexpr std::size_t longest_word_kept = 4096;

constexpr bool is_word_byte(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || (c & 0x80) != 0;
}

// Such as a full-width colon or a euro sign. A dash is not one, since it may be a number's sign.
bool is_mark(std::int32_t code) {
  constexpr std::int32_t minus_sign = 0x2212;
  const auto category = utf8proc_category(code);
  return category >= UTF8PROC_CATEGORY_PS && category <= UTF8PROC_CATEGORY_ZP && code != minus_sign;
}

// Whether the ASCII mark that `rest` starts with belongs to the word that follows it.
bool joins_word(char before, std::string_view rest) {
  const auto at = [&](std::size_t index) { return index < rest.size() ? rest[index] : ' '; };
  switch (rest.front()) {
    case '-':
      return is_word_byte(at(1)) || (at(1) == '.' && is_digit(at(2)));
    case '.':
      return is_digit(at(1)) && before != '.' && !is_letter(before) && (before & 0x80) == 0;
    case ',':
    case '/':
      return is_digit(before) && is_digit(at(1));
    case '+':
      return (before == 'e' || before == 'E') && is_digit(at(1));
    case '\'':
      return is_letter(before) && is_letter(at(1));
    default:
      return false;
  }
}

struct NextCharacter {
  std::string_view bytes{};  // Empty at a space and at the end.
  bool in_word = false;
};

NextCharacter next_character(Cursor& cursor) {
  const auto rest = cursor.ahead();
  if (rest.empty() || is_space(rest.front())) return {};
  if ((rest.front() & 0x80) != 0) {
    const auto [code, length] = first_character(rest);
    return {rest.substr(0, code < 0 ? 1 : length), code < 0 || !is_mark(code)};
  }
  const char before = cursor.offset() == 0 ? ' ' : cursor.behind().back();
  return {rest.substr(0, 1), is_word_byte(rest.front()) || joins_word(before, rest)};
}

}  // namespace

WordReader::WordReader(const Blob& text, bool ignore_case, std::uint64_t first)
    : cursor_{text}, ignore_case_{ignore_case} {
  read();
  while (index_ < first && !ended()) next();
}

void WordReader::next() {
  ++index_;
  read();
}

void WordReader::read() {
  end_of_previous_ = cursor_.offset();
  after_line_break_ = false;
  cursor_.skip_while([&](char c) {
    after_line_break_ = after_line_break_ || c == '\n';
    return is_space(c);
  });
  offset_ = cursor_.offset();
  text_.clear();
  auto one = next_character(cursor_);
  const bool in_word = one.in_word;
  while (!one.bytes.empty() && one.in_word == in_word &&
         (in_word || text_.empty() || text_.ends_with(one.bytes))) {
    // No word has a space, so this cannot equal a short one.
    if (text_.size() >= longest_word_kept) text_ = " " + digest_of(text_);
    for (const char c : one.bytes) {
      text_ += ignore_case_ && is_letter(c) ? static_cast<char>(c | 0x20) : c;
    }
    cursor_.advance(one.bytes.size());
    one = next_character(cursor_);
  }
}

}  // namespace judge::compare
