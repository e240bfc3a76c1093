#pragma once

#include <initializer_list>
#include <optional>
#include <string_view>
#include <vector>

namespace judge::explain {

// How a language writes comments and literals. `java` also serves C#, Kotlin and their like.
enum class Dialect { c, java, rust, python };

// By a language's id or a file's extension without the dot.
std::optional<Dialect> dialect_of(std::string_view name);

using Spellings = std::initializer_list<std::string_view>;

struct Lexeme {
  enum class Kind { word, number, string, character, symbol, directive };

  Kind kind = Kind::symbol;
  std::string_view text{};  // Within the source. A directive is its whole line.
  std::size_t offset = 0;
  int line = 0;

  [[nodiscard]] std::size_t end() const { return offset + text.size(); }
  [[nodiscard]] bool is(Spellings choices) const;
};

// Everything but comments and spacing. Any bytes will do.
std::vector<Lexeme> scan_lexemes(std::string_view source, Dialect dialect);

}  // namespace judge::explain
