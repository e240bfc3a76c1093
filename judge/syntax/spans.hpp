#pragma once

#include <vector>

#include "syntax/code.hpp"

namespace judge::syntax {

// A statement that runs, from its first token to its last. That of an `if` includes its `else`.
struct Span {
  enum class Kind { simple, declaration, compound, function_body };

  Kind kind = Kind::simple;
  std::size_t first = 0;
  std::size_t last = 0;
  // Whether another statement can be put beside it, unlike the body of `if (a) b;`.
  bool in_block = false;
  // The last token of the statements that follow it in its block, up to any `case` label.
  std::size_t block_last = 0;
};

// The statements inside the functions of C, C++ or Java, or all of Python's, in the order of their
// first tokens. A lambda is not looked into, and nor is a `constexpr` function. In Python each
// branch of an `if` is a statement of its own. It accepts any tokens.
std::vector<Span> spans_of(const Code& code);

}  // namespace judge::syntax
