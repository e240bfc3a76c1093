#pragma once

#include <string>
#include <vector>

#include "syntax/code.hpp"

namespace judge::syntax {

// A variable, a parameter or a field. All its positions are indexes of tokens.
struct Variable {
  std::size_t name = 0;
  // Its type as written, without `const`, `static` and the like: "long long". Empty in Python.
  std::string type{};
  std::size_t type_first = 0;
  std::size_t type_last = 0;
  int dimensions = 0;    // Each `[]` and each `*` counts.
  std::size_t last = 0;  // Of its name and its sizes, so a first value would follow this.
  bool has_value = false;
  bool is_constant = false;
  // Where the name can be used. A field's scope is its class.
  std::size_t scope_first = 0;
  std::size_t scope_last = 0;
};

// What a source of C, C++, Java or Python declares, in order. In Python a name is declared by its
// first assignment in a function or the module. Macros are not expanded. It accepts any tokens.
std::vector<Variable> variables_of(const Code& code);

// For C, C++ and Java: whether a type and a name start at this token.
bool starts_declaration(const Code& code, std::size_t first);

}  // namespace judge::syntax
