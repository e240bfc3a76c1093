#include "grade/sanitizers/source_line.hpp"

#include <optional>

#include "support/text.hpp"

namespace judge::grade {
namespace {

// The first token of the expression that ends just before `end`, if that expression is a name with
// any members and indexes, such as `graph->edges[i].to`.
std::optional<std::size_t> expression_start(const syntax::Code& code, std::size_t end) {
  for (auto at = end - 1;; at -= 2) {
    while (code[at].is({"]"}) && code.partner(at) < at) at = code.partner(at) - 1;
    if (code[at].kind != syntax::Token::Kind::word) return std::nullopt;
    if (!code[at - 1].is({".", "->"})) return at;
  }
}

// The index after any members and indexes that start at `at`.
std::size_t expression_end(const syntax::Code& code, std::size_t at) {
  while (code[at].is({".", "["})) at = code[at].is({"."}) ? at + 2 : code.partner(at) + 1;
  return at;
}

// Whether the expression in the tokens [start, end) is assigned to, or is read into from the input.
bool is_written(const syntax::Code& code, std::size_t start, std::size_t end) {
  const std::string_view before = code.text(0, start);
  return (code[start - 1].is({">>"}) && contains(before, "cin")) ||
         (code[start - 1].is({"&"}) && contains(before, "scanf")) ||
         code[start - 1].is({"++", "--"}) ||
         code[end].is({"=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^=", "++", "--"});
}

}  // namespace

std::vector<Subscript> subscripts_in(std::string_view line) {
  const syntax::Code code{line, syntax::Family::cpp};
  std::vector<Subscript> subscripts;
  for (std::size_t open = 0; open < code.size(); ++open) {
    // With a space before it, a bracket is more likely that of `auto [a, b]` or of a lambda.
    if (!code[open].is({"["}) || code[open - 1].end() != code[open].offset) continue;
    const auto start = expression_start(code, open);
    const std::size_t close = code.partner(open);
    if (!start || !code[close].is({"]"})) continue;
    const std::size_t end = expression_end(code, close + 1);
    subscripts.push_back({.array = std::string{code.text(*start, open - 1)},
                          .open = code[open].offset,
                          .close = code[close].offset,
                          .written = is_written(code, *start, end),
                          .continues = end > close + 1});
  }
  return subscripts;
}

bool is_plain_array(const syntax::Code& source, std::string_view array) {
  // The first mention of a variable is its declaration.
  const auto name = source.find({array});
  return name && (source[*name + 1].is({"["}) || source[*name - 1].is({"*"}));
}

std::string receiver_of(std::string_view line, std::string_view method) {
  const syntax::Code code{line, syntax::Family::cpp};
  std::string_view receiver;
  for (std::size_t dot = 0; dot < code.size(); ++dot) {
    if (!code[dot].is({"."}) || code[dot + 1].text != method || !code[dot + 2].is({"("})) continue;
    const auto start = expression_start(code, dot);
    if (!start || (!receiver.empty() && code.text(*start, dot - 1) != receiver)) return "";
    receiver = code.text(*start, dot - 1);
  }
  return std::string{receiver};
}

}  // namespace judge::grade
