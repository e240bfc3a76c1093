#include "syntax/declarations.hpp"

#include "syntax/code.hpp"

namespace judge::syntax {
namespace {

bool is_word(const Token& token) { return token.kind == Token::Kind::word; }

void add_macro(const Token& directive, Declarations& found) {
  const auto words = scan_directive(directive);
  if (words.size() < 2 || !words[0].is({"define"}) || !is_word(words[1])) return;
  found.macros.emplace(words[1].text);
  if (words.size() > 2 && words[2].is({"("}) && words[2].offset == words[1].end()) {
    found.macros_with_parameters.emplace(words[1].text);
  }
}

// Whether the word at `at` stands where a declaration has its name.
bool is_declared_name(const Code& code, std::size_t at) {
  if (!is_word(code[at]) || code[at].text.starts_with('_') || code[at - 1].is({"::"}) ||
      code[at].is({"operator", "const", "noexcept", "final", "override", "struct", "class", "union",
                   "enum", "try", "decltype", "static_assert", "asm", "int", "void"})) {
    return false;
  }
  if (code[at - 1].is({"struct", "class", "union", "enum"})) return code[at + 1].is({"{", ":"});
  return code[at + 1].is({"(", "[", "=", ",", ";", "{"}) && !code[at - 1].is({"namespace"});
}

// The index of the token that closes the "<" at `at`.
std::size_t end_of_angles(const Code& code, std::size_t at) {
  for (int depth = 0; at < code.size() && !code[at].is({";", "{"}); ++at) {
    if (code[at].is({"<"})) ++depth;
    if (code[at].is({">", ">>"})) depth -= static_cast<int>(code[at].text.size());
    if (depth <= 0) return at;
  }
  return at - 1;
}

bool declares_java_type(const Code& code, std::size_t at) {
  if (code[at - 1].is({"."}) || !is_word(code[at + 1])) return false;
  return code[at].is({"class", "interface", "enum"}) ||
         (code[at].is({"record"}) && code[at + 2].is({"(", "<"}));
}

NameSet methods_in(const Code& code, std::size_t body) {
  NameSet methods;
  for (auto at = body + 1; at < code.partner(body); ++at) {
    const Token& before = code[at - 1];
    const bool after_type =
        (is_word(before) && !before.is({"new"})) || before.is({">", ">>", ">>>", "]"});
    if (code.enclosing(at) == body && is_word(code[at]) && code[at + 1].is({"("}) && after_type) {
      methods.emplace(code[at].text);
    }
  }
  return methods;
}

}  // namespace

void add_declarations(std::string_view source, Family family, Declarations& found) {
  const Code code{source, family};
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at].kind == Token::Kind::directive) add_macro(code[at], found);
    const auto end = code[at].is({"friend"}) ? code.find({"(", ";"}, at) : std::nullopt;
    if (end && code[*end].is({"("})) found.friends.emplace(code[*end - 1].text);
  }
  NameSet before;         // The words of the current declaration so far.
  bool in_value = false;  // After the "=" of a variable.
  for (std::size_t at = 0; at < code.size(); ++at) {
    const Token& token = code[at];
    if (!in_value && is_declared_name(code, at)) {
      found.names.emplace(token.text);
      if (code[at + 1].is({"("}) && code[code.partner(at + 1) + 1].is({"{", "noexcept", "->"})) {
        found.functions.emplace(token.text);
        if (before.contains("inline") && !before.contains("static")) {
          found.inline_functions.emplace(token.text);
        }
      }
    }
    if (is_word(token)) before.emplace(token.text);
    if (token.is({"=", ",", ";", "{", "}"})) in_value = token.is({"="});
    const bool has_members_in_scope =
        token.is({"{"}) &&
        (before.contains("namespace") || code[at - 1].kind == Token::Kind::string ||  // extern "C"
         (before.contains("enum") && !before.contains("class") && !code[at - 1].is({")"})));
    if (token.is({";", "{", "}"})) before.clear();
    if (token.is({"(", "[", "{"}) && !has_members_in_scope) {
      at = code.partner(at);
    } else if (token.is({"<"}) && !in_value && !code[at - 1].is({"operator"})) {
      at = end_of_angles(code, at);
    } else if (is_word(token) && !in_value && code[at + 1].is({"}"})) {
      found.names.emplace(token.text);  // The last enumerator.
    }
  }
}

JavaDeclarations java_declarations(std::string_view source) {
  const Code code{source, Family::java};
  JavaDeclarations found;
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at].is({"package", "import"})) {
      const std::size_t end = code.find({";"}, at).value_or(code.size());
      if (code[at].is({"import"})) found.imported.emplace(code[end - 1].text);
      if (code[at].is({"package"})) found.package = code.text(at + 1, end - 1);
      at = end;
    } else if (declares_java_type(code, at)) {
      if (code.enclosing(at) != code.size()) {
        if (!found.classes.empty()) found.classes.back().inner_types.emplace(code[at + 1].text);
        continue;
      }
      auto body = at;
      while (body < code.size() && !(code[body].is({"{"}) && code.enclosing(body) == code.size())) {
        ++body;
      }
      if (code.partner(body) == code.size()) break;
      found.classes.push_back({std::string{code[at + 1].text},
                               methods_in(code, body),
                               {},
                               code[code.partner(body)].offset});
    }
  }
  return found;
}

}  // namespace judge::syntax
