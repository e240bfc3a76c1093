#pragma once

#include <limits>
#include <string_view>
#include <vector>

#include "syntax/scanner.hpp"

// Rewrites a program so that the usual ways to say the same thing come out alike: every counting
// loop is a "while", every increment is a "+=", and braces, imports and basic types are gone.
namespace judge::similarity {

constexpr std::size_t no_index = std::numeric_limits<std::size_t>::max();

// A keyword is a symbol here, so each token of the kind `word` is a name.
using Tokens = std::vector<syntax::Token>;

struct NormalStatement {
  enum class Role {
    simple,
    header,  // Of a branch, a loop or a class.
    fixed,   // It matters whatever it holds, as a function's header or its last value does.
  };

  Tokens tokens{};
  Role role = Role::simple;
  std::size_t file = 0;
  std::size_t parent = no_index;    // The statement in whose body it is.
  std::size_t function = no_index;  // The outermost function or macro that it is in.
};

// It points into the sources, which must outlive it.
struct NormalForm {
  std::vector<NormalStatement> statements{};
  std::vector<std::string_view> functions{};  // Their names. An operator's is empty.

  void add_file(std::size_t file, std::string_view source, syntax::Family family);
};

// The first of `choices` from `from` on that is outside all brackets, or tokens.size().
std::size_t find_outside_brackets(const Tokens& tokens, syntax::Spellings choices,
                                  std::size_t from = 0);

}  // namespace judge::similarity
