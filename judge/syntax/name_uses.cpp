#include "syntax/name_uses.hpp"

#include <string>

#include "syntax/imports.hpp"

namespace judge::syntax {
namespace {

bool closes_everything(std::string_view statements, Family family) {
  const std::string text = std::string{statements} + "\n;";
  const auto tokens = scan(text, family);
  std::string expected;
  for (const Token& token : tokens) {
    if (token.is({"(", "[", "{"})) expected += token.is({"("}) ? ')' : token.is({"["}) ? ']' : '}';
    if (!token.is({")", "]", "}"})) continue;
    if (!expected.ends_with(token.text)) return false;
    expected.pop_back();
  }
  return expected.empty() && !tokens.empty() && tokens.back().offset == text.size() - 1;
}

bool is_keyword_before_bracket(const Token& word) {
  return word.is({"if", "else", "while", "do", "for", "switch", "case", "return", "sizeof"}) ||
         word.is({"void", "char", "short", "int", "long", "float", "double", "signed"}) ||
         word.is({"unsigned", "const", "volatile", "typeof", "asm", "alignof", "static_assert"});
}

// As in `int count(3)` and `char* copy(char*)`.
bool may_be_a_type(const Token& token) {
  return token.is({">", ">>", "*", "&"}) ||
         (token.kind == Token::Kind::word && !token.is({"return", "else", "do"}));
}

}  // namespace

NameUses name_uses(std::string_view statements, Family family) {
  NameUses uses{.is_closed = closes_everything(statements, family)};
  for (const Token& token : scan(statements, family)) {
    if (included_name(token)) uses.includes_a_file = true;
  }
  const auto tokens = scan_with_macros(statements, family);
  const auto token = [&](std::size_t at) { return at < tokens.size() ? tokens[at] : Token{}; };
  NameSet left_out;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const Token& word = tokens[at];
    if (word.kind != Token::Kind::word) continue;
    // In Java, "->" starts the body of a lambda.
    if (token(at - 1).is({".", "::"}) || (token(at - 1).is({"->"}) && family != Family::java)) {
      uses.qualified.emplace(word.text);
      continue;
    }
    uses.plain.push_back(word);
    const bool may_declare = family != Family::java && may_be_a_type(token(at - 1));
    if (token(at + 1).is({"("}) && !may_declare && !is_keyword_before_bracket(word)) {
      uses.calls.push_back(word);
    } else if (family != Family::java) {  // There a variable may have the name of a method.
      left_out.emplace(word.text);
    }
  }
  std::vector<Token> first_calls;
  for (const Token& call : uses.calls) {
    if (left_out.emplace(call.text).second) first_calls.push_back(call);
  }
  uses.calls = std::move(first_calls);
  return uses;
}

}  // namespace judge::syntax
