#pragma once

#include <string_view>
#include <vector>

#include "syntax/declarations.hpp"
#include "syntax/scanner.hpp"

namespace judge::syntax {

// The names in some statements of C, C++ or Java. The tokens point into those statements.
struct NameUses {
  std::vector<Token> plain{};  // Each word that does not follow ".", "->" or "::".
  NameSet qualified{};         // The words that do.
  // The first call of each plain name that the statements only call, and so do not declare.
  std::vector<Token> calls{};
  bool includes_a_file = false;
  bool is_closed = true;  // Each bracket has its partner, and each comment and literal its end.
};

NameUses name_uses(std::string_view statements, Family family);

}  // namespace judge::syntax
