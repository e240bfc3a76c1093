#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "syntax/scanner.hpp"

namespace judge::syntax {

// The tokens of a source with their brackets matched. Branches of #if that are not compiled are
// left out. The source must outlive this object.
class Code {
 public:
  Code(std::string_view source, Family family);

  [[nodiscard]] std::string_view source() const { return source_; }
  [[nodiscard]] Family family() const { return family_; }
  [[nodiscard]] std::size_t size() const { return tokens_.size(); }
  // Returns an empty symbol for an index out of range, so `code[i - 1]` needs no bounds check.
  const Token& operator[](std::size_t index) const;

  // The bracket that matches the one at `index`, or size() if there is none.
  [[nodiscard]] std::size_t partner(std::size_t index) const;
  // The innermost bracket that is open at `index`, or size().
  [[nodiscard]] std::size_t enclosing(std::size_t index) const;
  // The index of the first token in [from, to) that is one of `choices`.
  [[nodiscard]] std::optional<std::size_t> find(Spellings choices, std::size_t from = 0,
                                                std::size_t to = std::string_view::npos) const;
  // The source from the start of `first` to the end of `last`.
  [[nodiscard]] std::string_view text(std::size_t first, std::size_t last) const;

  // For Python: whether this token starts a logical line.
  [[nodiscard]] bool starts_line(std::size_t index) const;
  // For Python: the index after the line that starts at `header` and the block indented below it.
  [[nodiscard]] std::size_t block_end(std::size_t header) const;

 private:
  void match_brackets();
  [[nodiscard]] std::size_t column(std::size_t index) const;

  std::string_view source_;
  Family family_;
  std::vector<Token> tokens_;
  std::vector<std::size_t> partners_;
  std::vector<std::size_t> enclosing_;
};

}  // namespace judge::syntax
