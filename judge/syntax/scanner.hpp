#pragma once

#include <initializer_list>
#include <string_view>
#include <vector>

#include "syntax/family.hpp"

namespace judge::syntax {

using Spellings = std::initializer_list<std::string_view>;

struct Token {
  enum class Kind { word, number, string, character, symbol, directive };

  Kind kind = Kind::symbol;
  // Points into the source. A literal includes its quotes, and a directive is its whole line.
  std::string_view text{};
  std::size_t offset = 0;
  int line = 0;

  [[nodiscard]] std::size_t end() const { return offset + text.size(); }
  [[nodiscard]] bool is(Spellings choices) const;
  [[nodiscard]] bool is_literal() const { return kind == Kind::string || kind == Kind::character; }
};

// Splits a source into tokens, and leaves out comments and spacing. It accepts any bytes.
// Family::other has no comments or literals, so a quote there is a symbol like any other.
std::vector<Token> scan(std::string_view source, Family family);

// The tokens after the "#" of a directive. Their offsets and lines are those in the whole source.
std::vector<Token> scan_directive(const Token& directive);

// Like scan(), but each directive is replaced by its own tokens, so the bodies of macros are seen.
std::vector<Token> scan_with_macros(std::string_view source, Family family);

// Like scan(), but each of Python's f-strings is replaced by its opening and the tokens of the code
// in its braces. Each closing brace is a literal, since text may follow it.
std::vector<Token> scan_with_f_strings(std::string_view source, Family family);

}  // namespace judge::syntax
