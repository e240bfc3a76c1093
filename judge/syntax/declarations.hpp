#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/family.hpp"

// Finds the names that a source declares.
namespace judge::syntax {

using NameSet = std::set<std::string, std::less<>>;

// What a C or C++ source declares outside its functions and classes. Macros are not expanded, so a
// name may be missed, and one may be listed that is no declaration.
struct Declarations {
  NameSet names{};             // Functions, variables, types and enumerators.
  NameSet functions{};         // Those that have a body here.
  NameSet inline_functions{};  // Those of them that are `inline` and not `static`.
  NameSet friends{};  // Functions that a class declares, which only their arguments lead to.
  NameSet macros{};
  NameSet macros_with_parameters{};
};

void add_declarations(std::string_view source, Family family, Declarations& found);

// A class, interface, enum or record of Java that is inside no other.
struct JavaClass {
  std::string name{};
  NameSet methods{};
  NameSet inner_types{};
  std::size_t end = 0;  // The offset of its closing brace.
};

struct JavaDeclarations {
  std::string package{};
  std::vector<JavaClass> classes{};
  NameSet imported{};  // The last words of its imports.
};

JavaDeclarations java_declarations(std::string_view source);

}  // namespace judge::syntax
