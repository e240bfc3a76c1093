#pragma once

#include "syntax/scanner.hpp"

// Sorts the words of a source by what they say about its structure.
namespace judge::similarity {

enum class WordKind {
  name,     // Its author may have chosen it, so its spelling says nothing.
  keyword,  // It shapes the program.
  filler,   // A basic type or a modifier, which can be changed without thought.
  import,   // It starts a statement that only brings in other code.
};

WordKind kind_of_word(std::string_view word, syntax::Family family);

}  // namespace judge::similarity
