#include "syntax/outline.hpp"

#include <algorithm>

#include "support/text.hpp"
#include "syntax/c_declarations.hpp"
#include "syntax/code.hpp"
#include "syntax/imports.hpp"
#include "syntax/main_function.hpp"
#include "syntax/python_imports.hpp"

namespace judge::syntax {
namespace {

bool is_identifier(const Token& token) { return token.kind == Token::Kind::word; }

bool names_test_framework(std::string_view path) {
  return std::ranges::any_of(split_at(path, '/'), [](std::string_view part) {
    return part == "gtest" || part == "catch2" || part == "catch.hpp" || part == "doctest.h" ||
           part == "junit" || part == "pytest" || part == "unittest";
  });
}

bool may_be_standard_header(std::string_view name) {
  constexpr std::string_view c_headers =
      "assert.h complex.h ctype.h errno.h fcntl.h fenv.h float.h inttypes.h limits.h locale.h "
      "malloc.h math.h memory.h pthread.h regex.h search.h setjmp.h signal.h stdarg.h stdbool.h "
      "stddef.h stdint.h stdio.h stdlib.h string.h strings.h time.h unistd.h wchar.h wctype.h";
  return !contains(name, ".") || name.starts_with("bits/") || name.starts_with("sys/") ||
         std::ranges::count(split_tokens(c_headers), name) > 0;
}

void outline_c(const Code& code, Outline& outline) {
  for (const Token& token : scan(code.source(), code.family())) {
    const auto name = included_name(token);
    if (!name) continue;
    if (names_test_framework(*name)) outline.uses_test_framework = true;
    if (*(name->data() - 1) == '"' || !may_be_standard_header(*name))
      outline.includes.emplace_back(*name);
  }
  add_c_declarations(code, outline);
  // A module may have a main for its own tests, inside `#ifdef TEST`.
  outline.is_program = outline.is_program && outline.words.contains("main");
}

// Whether the line that starts here only gives a name a value, and reads and prints nothing.
bool only_assigns(const Code& code, std::size_t start, std::size_t end) {
  return is_identifier(code[start]) && code[start + 1].is({"=", ":", ","}) &&
         !code.find({"input", "stdin", "print", "open", "main"}, start, end);
}

void outline_python(const Code& code, Outline& outline) {
  outline.modules = python_imports(code.source());
  for (std::size_t at = 0; at < code.size();) {
    const std::size_t end = code.block_end(at);
    const std::size_t keyword = code[at].is({"async"}) ? at + 1 : at;
    if (code[keyword].is({"def", "class"})) {
      outline.defined.emplace(code[keyword + 1].text);
    } else if (!code[at].is({"import", "from", "@"}) && !code[at].is_literal() &&
               !only_assigns(code, at, end)) {
      outline.is_program = true;
    }
    at = end;
  }
}

// Reads a dotted name up to its semicolon, and leaves `at` there.
std::string java_path(const Code& code, std::size_t& at) {
  std::string path;
  for (++at; at < code.size() && !code[at].is({";"}); ++at) {
    if (!code[at].is({"static"})) path += code[at].is({"."}) ? "/" : code[at].text;
  }
  return path;
}

void outline_java(const Code& code, Outline& outline) {
  bool is_static = false;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const Token& token = code[at];
    const std::size_t open = code.enclosing(at);
    if (open == code.size()) {
      if (token.is({"package"})) outline.package = java_path(code, at);
      if (token.is({"import"})) outline.modules.push_back(java_path(code, at));
      if (token.is({"class", "interface", "enum", "record"}) && is_identifier(code[at + 1])) {
        outline.exported.emplace(code[at + 1].text);
      }
    } else if (code.enclosing(open) == code.size()) {
      if (is_static && token.is({"("})) outline.defined.emplace(code[at - 1].text);
      is_static = token.is({"static"}) || (is_static && !token.is({"(", "=", ";", "{"}));
    }
  }
  outline.defined.insert(outline.exported.begin(), outline.exported.end());
  outline.words.clear();
  for (const auto name : possible_modules(code.source(), Family::java)) outline.words.emplace(name);
}

void outline_rust(const Code& code, Outline& outline) {
  constexpr int deepest_module = 16;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (!code[at].is({"mod"}) || !code[at + 2].is({";"})) continue;
    std::string path{code[at + 1].text};
    std::size_t open = code.enclosing(at);
    for (int depth = 0; depth < deepest_module && code[open - 2].is({"mod"}); ++depth) {
      path.insert(0, std::string{code[open - 1].text} + '/');
      open = code.enclosing(open);
    }
    outline.modules.push_back(std::move(path));
  }
  for (const auto path : possible_paths(code.source(), Family::rust)) {
    outline.includes.emplace_back(path);
  }
}

}  // namespace

Outline outline_of(std::string_view source, Family family) {
  if (family == Family::other || family == Family::java_like) return {.is_program = true};
  const Code code{source, family};
  Outline outline{.is_program = family != Family::python && has_main(source, family)};
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (is_identifier(code[at])) outline.words.emplace(code[at].text);
  }
  if (is_c_or_cpp(family)) outline_c(code, outline);
  if (family == Family::python) outline_python(code, outline);
  if (family == Family::java) outline_java(code, outline);
  if (family == Family::rust) outline_rust(code, outline);
  if (std::ranges::any_of(outline.modules, names_test_framework))
    outline.uses_test_framework = true;
  return outline;
}

}  // namespace judge::syntax
