#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "explain/lexer.hpp"

namespace judge::explain {

// A source as the compiler sees it: no comments, and nothing that the preprocessor leaves out.
// The source must outlive this object.
class Code {
 public:
  Code(std::string_view source, Dialect dialect);

  [[nodiscard]] std::string_view source() const { return source_; }
  [[nodiscard]] Dialect dialect() const { return dialect_; }
  [[nodiscard]] std::size_t size() const { return lexemes_.size(); }
  // Out of range on either side it is an empty symbol, so that patterns need no bounds checks.
  const Lexeme& operator[](std::size_t index) const;

  // The bracket that matches the one at `index`, or size() if there is none.
  [[nodiscard]] std::size_t partner(std::size_t index) const;
  // The innermost bracket that is open at `index`, or size().
  [[nodiscard]] std::size_t enclosing(std::size_t index) const;
  // The first of [from, to) that is one of `choices`.
  [[nodiscard]] std::optional<std::size_t> find(Spellings choices, std::size_t from = 0,
                                                std::size_t to = std::string_view::npos) const;
  // The source from the start of `first` to the end of `last`.
  [[nodiscard]] std::string_view text(std::size_t first, std::size_t last) const;

  // For Python: whether a logical line starts here, and the index after the block that it heads.
  [[nodiscard]] bool starts_line(std::size_t index) const;
  [[nodiscard]] std::size_t block_end(std::size_t header) const;

 private:
  void match_brackets();
  [[nodiscard]] std::size_t column(std::size_t index) const;

  std::string_view source_;
  Dialect dialect_;
  std::vector<Lexeme> lexemes_;
  std::vector<std::size_t> partners_;
  std::vector<std::size_t> enclosing_;
};

}  // namespace judge::explain
