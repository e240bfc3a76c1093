#pragma once

#include <vector>

#include "syntax/code.hpp"

namespace judge::syntax {

// A simple statement, a directive, or anything that has a body, such as a loop or a class.
struct Statement {
  // The tokens before its body or its semicolon, as indexes into the code.
  std::size_t first = 0;
  std::size_t end = 0;
  bool has_body = false;
  std::vector<Statement> body{};
};

// The statements of a source, by its braces or by Python's indentation. It accepts any tokens. What
// is inside round or square brackets, such as a lambda, is not split, and nor is code that is
// nested absurdly deep. The "else" of "else if" is a statement without a body.
std::vector<Statement> statements_of(const Code& code);

}  // namespace judge::syntax
