#include "syntax/variables.hpp"

#include <algorithm>
#include <optional>
#include <set>

namespace judge::syntax {
namespace {

bool is_qualifier(const Token& token) {
  return token.is({"const", "constexpr", "final", "static", "public", "private", "protected",
                   "register", "volatile", "extern", "inline"});
}

bool is_part_of_basic_type(const Token& token) {
  return token.is({"unsigned", "signed", "long", "short", "int", "char", "double"});
}

// The index after the ">" that closes the "<" at `open`.
std::optional<std::size_t> after_type_arguments(const Code& code, std::size_t open) {
  constexpr std::size_t longest = 100;
  std::size_t depth = 0;
  for (auto at = open; at < std::min(code.size(), open + longest); ++at) {
    const Token& token = code[at];
    if (token.is({";", "{", "}", "&&", "||", "="})) break;
    if (token.is({"<"})) ++depth;
    if (!token.is({">", ">>", ">>>"})) continue;
    if (token.text.size() >= depth) return at + 1;
    depth -= token.text.size();
  }
  return std::nullopt;
}

// The index after the type that starts at `at`.
std::optional<std::size_t> after_type(const Code& code, std::size_t at) {
  if (code[at].kind != Token::Kind::word ||
      code[at].is({"return", "else", "do", "case", "goto", "new", "delete", "throw", "assert",
                   "break", "continue", "yield", "import", "package", "using", "namespace"})) {
    return std::nullopt;
  }
  if (is_part_of_basic_type(code[at])) {
    while (is_part_of_basic_type(code[at])) ++at;
    return at;
  }
  if (code[at].is({"struct", "enum", "union"})) ++at;
  for (++at;;) {
    if (code[at].is({"::", "."})) {
      at += 2;
    } else if (!code[at].is({"<"})) {
      return at;
    } else if (const auto next = after_type_arguments(code, at)) {
      at = *next;
    } else {
      return std::nullopt;
    }
  }
}

// The variables of the declaration at `at`, without their scopes.
std::vector<Variable> read_declaration(const Code& code, std::size_t at, bool is_parameter) {
  Variable shared;
  for (; is_qualifier(code[at]); ++at) {
    shared.is_constant = shared.is_constant || code[at].is({"const", "constexpr", "final"});
  }
  const auto end = after_type(code, at);
  if (!end) return {};
  shared.type_first = at;
  shared.type_last = *end - 1;
  for (; at < *end; ++at) {
    if (at > shared.type_first && code[at - 1].end() < code[at].offset) shared.type += ' ';
    shared.type += code[at].text;
  }
  for (; code[at].is({"["}) && code[at + 1].is({"]"}); at += 2) ++shared.dimensions;

  std::vector<Variable> found;
  do {
    Variable variable = shared;
    for (; code[at].is({"*", "&", "const"}); ++at) variable.dimensions += code[at].is({"*"});
    if (code[at].kind != Token::Kind::word) break;
    variable.name = at++;
    for (; code[at].is({"["}); at = code.partner(at) + 1) ++variable.dimensions;
    if (!code[at].is({"=", ",", ";", ")", "(", "{", ":"})) break;
    variable.last = at - 1;
    variable.has_value = is_parameter || !code[at].is({",", ";"});
    while (at < code.size() && !code[at].is({",", ";", ")", "}", ":"})) {
      at = code[at].is({"(", "[", "{"}) ? code.partner(at) + 1 : at + 1;
      if (code[at - 1].is({"}"}) && !code[at].is({",", ";"})) return found;  // It has a body.
    }
    found.push_back(std::move(variable));
  } while (!is_parameter && code[at++].is({","}));
  return found;
}

// The brace of the body that follows a list of parameters.
std::optional<std::size_t> body_after(const Code& code, std::size_t open) {
  if (code[open - 1].is({"if", "while", "switch", "for"})) return std::nullopt;
  auto at = code.partner(open) + 1;
  if (code[at].is({"const", "throws", "noexcept", "override"})) {
    while (code[at].kind == Token::Kind::word || code[at].is({",", "."})) ++at;
  }
  return code[at].is({"{"}) ? std::optional{at} : std::nullopt;
}

// Without braces a loop is taken to end at its first semicolon or closing brace.
std::size_t end_of_loop(const Code& code, std::size_t open) {
  auto at = code.partner(open) + 1;
  while (at < code.size() && !code[at].is({";", "{"})) {
    at = code[at].is({"(", "["}) ? code.partner(at) + 1 : at + 1;
  }
  return code[at].is({"{"}) ? code.partner(at) : at;
}

std::vector<Variable> declared_variables(const Code& code) {
  std::vector<Variable> variables;
  for (std::size_t at = 0; at < code.size(); ++at) {
    const Token& before = code[at - 1];
    const std::size_t open = code.enclosing(at);
    const bool in_head = code[open].is({"("});
    std::size_t scope_last = code.partner(open);
    if (in_head && open == at - 1 && code[open - 1].is({"for"})) {
      scope_last = end_of_loop(code, open);
    } else if (in_head) {
      const auto body = before.is({"(", ","}) ? body_after(code, open) : std::nullopt;
      if (!body) continue;
      scope_last = code.partner(*body);
    } else if (at > 0 && !before.is({";", "{", "}", ":"}) &&
               before.kind != Token::Kind::directive) {
      continue;
    }
    for (Variable& variable : read_declaration(code, at, in_head && !code[open - 1].is({"for"}))) {
      const bool in_class = code[open - 2].is({"class", "struct"});
      // Outside a function, a name before "(" is a function's.
      if (code[variable.name + 1].is({"("}) && (in_class || open == code.size())) continue;
      variable.scope_first = in_class ? open : variable.name;
      variable.scope_last = scope_last;
      variables.push_back(std::move(variable));
    }
  }
  return variables;
}

std::vector<Variable> assigned_names(const Code& code) {
  struct Scope {
    std::size_t first = 0;
    std::size_t last = 0;
    std::set<std::string_view> names{};
  };
  std::vector<Scope> scopes{{0, code.size()}};
  std::vector<Variable> variables;
  const auto declare = [&](std::size_t at) {
    Scope& scope = scopes.back();
    if (code[at].kind != Token::Kind::word || !scope.names.insert(code[at].text).second) return;
    variables.push_back({.name = at,
                         .last = at,
                         .has_value = true,
                         .scope_first = scope.first,
                         .scope_last = scope.last});
  };
  for (std::size_t at = 0; at < code.size(); ++at) {
    while (at > scopes.back().last) scopes.pop_back();
    if (code[at].is({"def"})) {
      scopes.push_back({at, std::min(code.block_end(at) - 1, scopes.back().last)});
      for (auto next = at + 3; next < code.partner(at + 2); ++next) {
        if (code.enclosing(next) == at + 2 && code[next - 1].is({"(", ","})) declare(next);
      }
    } else if (code.starts_line(at) || code[at - 1].is({"for", ";"})) {
      auto end = at + 1;
      while (code[end].is({","})) end += 2;
      if (!(code[at - 1].is({"for"}) ? code[end].is({"in"}) : code[end].is({"="}))) continue;
      for (auto name = at; name < end; name += 2) declare(name);
    }
  }
  return variables;
}

}  // namespace

std::vector<Variable> variables_of(const Code& code) {
  return code.family() == Family::python ? assigned_names(code) : declared_variables(code);
}

bool starts_declaration(const Code& code, std::size_t first) {
  return is_qualifier(code[first]) ||
         code[first].is({"auto", "struct", "class", "enum", "union", "typedef", "using"}) ||
         !read_declaration(code, first, false).empty();
}

}  // namespace judge::syntax
