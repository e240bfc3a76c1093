#include "syntax/statements.hpp"

#include <algorithm>

namespace judge::syntax {
namespace {

// Each function adds statements to `list`, and those that read one return the index after it.
class StatementReader {
 public:
  using List = std::vector<Statement>;

  explicit StatementReader(const Code& code) : code_{code} {}

  void read_all(std::size_t at, std::size_t end, List& list, int depth) const {
    while (at < end) at = read(at, end, list, depth);
  }

 private:
  static constexpr int deepest = 100;

  std::size_t read(std::size_t at, std::size_t end, List& list, int depth) const {
    if (code_[at].is({";", "}"})) return at + 1;
    if (depth > deepest) {
      list.push_back({at, end});
      return end;
    }
    return code_.family() == Family::python ? read_python(at, end, list, depth)
                                            : read_braced(at, end, list, depth);
  }

  // The index after a token, or after its partner if it opens a bracket.
  [[nodiscard]] std::size_t skip(std::size_t at, std::size_t end) const {
    return code_[at].is({"(", "[", "{"}) ? std::min(code_.partner(at) + 1, end) : at + 1;
  }

  std::size_t read_python(std::size_t first, std::size_t end, List& list, int depth) const {
    const bool is_compound = code_[first].is({"if", "elif", "else", "for", "while", "def", "class",
                                              "try", "except", "finally", "with", "async"});
    for (std::size_t at = first;;) {
      at = skip(at, end);
      if (at >= end || code_.starts_line(at) || code_[at].is({";"})) {
        list.push_back({first, at});
        return at;
      }
      if (!code_[at].is({":"}) || !(is_compound || code_.starts_line(at + 1))) continue;
      const std::size_t after = std::clamp(code_.block_end(first), at + 1, end);
      list.push_back({first, at, true});
      read_all(at + 1, after, list.back().body, depth + 1);
      return after;
    }
  }

  std::size_t read_braced(std::size_t first, std::size_t end, List& list, int depth) const {
    const Token& token = code_[first];
    if (token.is({"{"})) {
      read_all(first + 1, std::min(code_.partner(first), end), list, depth + 1);
      return skip(first, end);
    }
    if (token.kind == Token::Kind::directive ||
        (token.is({"else"}) && code_[first + 1].is({"if"}))) {
      list.push_back({first, first + 1});
      return first + 1;
    }
    if (token.is({"else", "do"})) return read_body(first, first + 1, end, list, depth);
    if (code_.family() != Family::rust && token.is({"for", "while", "if"}) &&
        code_[first + 1].is({"("})) {
      return read_body(first, skip(first + 1, end), end, list, depth);
    }
    std::size_t at = skip(first, end);
    while (at < end && !code_[at].is({";"}) && code_[at].kind != Token::Kind::directive) {
      if (opens_body(at)) return read_body(first, at, end, list, depth);
      at = skip(at, end);
    }
    list.push_back({first, at});
    return at;
  }

  // Other braces hold a list of values.
  [[nodiscard]] bool opens_body(std::size_t at) const {
    if (!code_[at].is({"{"})) return false;
    if (code_.family() == Family::rust) return true;
    const std::size_t close = code_.partner(at);
    const bool initialises = code_.family() == Family::cpp && code_[close + 1].is({";", ","}) &&
                             !code_[close - 1].is({";", "}"});
    return !initialises && !code_[at - 1].is({"=", "]", ",", "return"});
  }

  std::size_t read_body(std::size_t first, std::size_t at, std::size_t end, List& list,
                        int depth) const {
    const bool has_body = at < end && !(code_[first].is({"while"}) && code_[at].is({";"}));
    list.push_back({first, std::min(at, end), has_body});
    if (!has_body) return at;
    List& body = list.back().body;
    // An "if" that is a body without braces takes its "else" with it.
    bool may_go_on = true;
    while (may_go_on && at < end) {
      const std::size_t start = at;
      at = read(at, end, body, depth + 1);
      if (at < end && code_[at].is({";"})) ++at;
      may_go_on = (code_[start].is({"if"}) && code_[at].is({"else"})) ||
                  (code_[start].is({"else"}) && at == start + 1) || code_[start].is({"do"});
    }
    return at;
  }

  const Code& code_;
};

}  // namespace

std::vector<Statement> statements_of(const Code& code) {
  std::vector<Statement> list;
  StatementReader{code}.read_all(0, code.size(), list, 0);
  return list;
}

}  // namespace judge::syntax
