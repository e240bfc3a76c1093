#include "similarity/loops.hpp"

#include <utility>

namespace judge::similarity {
namespace {

using syntax::Token;

Tokens slice(const Tokens& tokens, std::size_t from, std::size_t to) {
  return {tokens.data() + from, tokens.data() + to};
}

Token symbol_at(const Token& place, std::string_view text) {
  return {.text = text, .line = place.line};
}

Tokens number_at(const Token& place, std::string_view text) {
  return {{.kind = Token::Kind::number, .text = text, .line = place.line}};
}

Tokens operation(const Token& name, std::string_view symbol, const Tokens& value) {
  Tokens tokens{name, symbol_at(name, symbol)};
  tokens.insert(tokens.end(), value.begin(), value.end());
  return tokens;
}

// i in range(stop), or range(start, stop), or range(start, stop, step)
std::optional<LoopParts> parts_of_python_loop(const Tokens& header) {
  if (header.size() < 6 || !header[1].is({"in"}) || !header[2].is({"range"}) ||
      !header.back().is({")"})) {
    return std::nullopt;
  }
  const Token& name = header[0];
  const Tokens inside = slice(header, 4, header.size() - 1);
  std::vector<Tokens> arguments;
  for (std::size_t at = 0; at < inside.size();) {
    const std::size_t comma = find_outside_brackets(inside, {","}, at);
    arguments.push_back(slice(inside, at, comma));
    at = comma + 1;
  }
  if (arguments.size() == 1) arguments.insert(arguments.begin(), number_at(name, "0"));
  if (arguments.size() == 2) arguments.push_back(number_at(name, "1"));
  Tokens& step = arguments[2];
  const bool falls = !step.empty() && step[0].is({"-"});
  if (falls) step.erase(step.begin());
  return LoopParts{operation(name, "=", arguments[0]),
                   operation(name, falls ? ">" : "<", arguments[1]),
                   operation(name, falls ? "-=" : "+=", step)};
}

// i in start..stop, or start..=last
std::optional<LoopParts> parts_of_rust_loop(const Tokens& header) {
  const std::size_t dots = find_outside_brackets(header, {"..", "..="});
  if (dots == header.size() || dots < 2 || !header[1].is({"in"})) return std::nullopt;
  const Token& name = header[0];
  return LoopParts{
      operation(name, "=", slice(header, 2, dots)),
      operation(name, header[dots].is({".."}) ? "<" : "<=", slice(header, dots + 1, header.size())),
      operation(name, "+=", number_at(name, "1"))};
}

}  // namespace

std::optional<LoopParts> parts_of_loop(const Tokens& header, syntax::Family family) {
  if (family == syntax::Family::python) return parts_of_python_loop(header);
  if (family == syntax::Family::rust) return parts_of_rust_loop(header);
  const std::size_t first = find_outside_brackets(header, {";"});
  const std::size_t second = find_outside_brackets(header, {";"}, first + 1);
  if (second == header.size()) return std::nullopt;
  return LoopParts{slice(header, 0, first), slice(header, first + 1, second),
                   slice(header, second + 1, header.size())};
}

Tokens with_compound_assignment(Tokens tokens) {
  if (tokens.size() < 2) return tokens;
  if (tokens.front().is({"++", "--"})) {
    tokens.push_back(tokens.front());
    tokens.erase(tokens.begin());
  }
  const Token last = tokens.back();
  if (last.is({"++", "--"}) && find_outside_brackets(tokens, {"="}) == tokens.size()) {
    tokens.back().text = last.is({"++"}) ? "+=" : "-=";
    tokens.push_back(number_at(last, "1").front());
  }
  if (tokens.size() < 5 || !tokens[1].is({"="}) || tokens[0].text != tokens[2].text) return tokens;
  for (const std::string_view compound : {"+=", "-=", "*=", "/=", "%="}) {
    if (tokens[3].text == compound.substr(0, 1)) {
      return operation(tokens[0], compound, slice(tokens, 4, tokens.size()));
    }
  }
  return tokens;
}

}  // namespace judge::similarity
