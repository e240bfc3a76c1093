#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "syntax/family.hpp"

namespace judge::syntax {

// What a source file takes from other files, and what it has to give them.
struct Outline {
  using Names = std::set<std::string>;

  // The paths in `#include`, `include!` and `#[path]`, without the standard headers.
  std::vector<std::string> includes{};
  // Python's modules as python_imports() gives them, Rust's as in "shapes/circle", and Java's
  // imports as in "shapes/Circle" and "shapes/*".
  std::vector<std::string> modules{};
  std::string package{};  // Java's, as in "edu/shapes".

  // In C and C++, a member is named with its class or namespace, as in "Stack::push".
  Names declared{};  // The functions and variables that have a declaration without a definition.
  Names defined{};   // Its functions, types and variables. In Java, types and static methods.
  Names exported{};  // Those that other files can use. In C and C++ by linking, in Java as types.
  Names words{};     // Every identifier. In Java, those that the file does not declare itself.

  bool is_program = false;  // It has a main function, or is a script that does more than define.
  bool uses_test_framework = false;
};

// Accepts any bytes. A family that has no rules here gives a program with an empty outline.
Outline outline_of(std::string_view source, Family family);

}  // namespace judge::syntax
