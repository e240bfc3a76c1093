#include "syntax/spans.hpp"

#include <algorithm>

#include "syntax/statements.hpp"
#include "syntax/variables.hpp"

namespace judge::syntax {
namespace {

class SpanReader {
 public:
  explicit SpanReader(const Code& code) : code_{code} {}

  std::vector<Span> run() {
    if (code_.family() == Family::python) {
      add_python(statements_of(code_));
    } else {
      find_functions();
    }
    return std::move(spans_);
  }

 private:
  using Kind = Span::Kind;

  static constexpr int deepest = 100;

  // Returns the last token of the list.
  std::size_t add_python(const std::vector<Statement>& list) {
    std::vector<std::size_t> own;
    for (const Statement& statement : list) {
      own.push_back(spans_.size());
      spans_.push_back({statement.has_body ? Kind::compound : Kind::simple, statement.first,
                        statement.end - 1, true});
      if (statement.body.empty()) continue;
      const std::size_t last = add_python(statement.body);
      spans_[own.back()].last = last;
    }
    const std::size_t last = own.empty() ? 0 : spans_[own.back()].last;
    for (const std::size_t index : own) spans_[index].block_last = last;
    return last;
  }

  // The index after a token, or after its partner if it opens a bracket.
  [[nodiscard]] std::size_t after(std::size_t at) const {
    return code_[at].is({"(", "[", "{"}) ? std::min(code_.partner(at) + 1, code_.size()) : at + 1;
  }

  // It goes into the braces of classes and namespaces.
  void find_functions() {
    bool has_parameters = false;
    bool is_left_out = false;
    bool is_record = false;
    for (std::size_t at = 0; at < code_.size();) {
      const Token& token = code_[at];
      std::size_t next = after(at);
      if (token.is({"{"}) && !is_left_out && code_.partner(at) < code_.size()) {
        if (has_parameters && !is_record) {
          read_function(at);
        } else {
          next = at + 1;
        }
      }
      has_parameters = has_parameters || (token.is({"("}) && !code_[at - 2].is({"@"}));
      is_record = is_record || (token.is({"record"}) && code_.family() == Family::java);
      is_left_out = is_left_out || token.is({"constexpr", "consteval"}) ||
                    (token.is({"="}) && !code_[at - 1].is({"operator"}));
      if (token.is({";", "{", "}"}) || token.kind == Token::Kind::directive) {
        has_parameters = is_left_out = is_record = false;
      }
      at = next;
    }
  }

  void read_function(std::size_t brace) {
    const std::size_t close = code_.partner(brace);
    if (!code_.find({";"}, brace, close)) return;
    // Nothing may come before Java's call of another constructor.
    if (code_[brace + 1].is({"this", "super"}) && code_[brace + 2].is({"("})) {
      read_block(after(brace + 2), close, 0);
      return;
    }
    spans_.push_back({Kind::function_body, brace, close, false, close});
    read_block(brace + 1, close, 0);
  }

  [[nodiscard]] bool is_case_label(std::size_t at) const {
    return code_[at].is({"case", "default"});
  }

  void read_block(std::size_t at, std::size_t end, int depth) {
    std::vector<std::size_t> own;
    const auto close_list = [&] {
      for (const std::size_t index : own) spans_[index].block_last = spans_[own.back()].last;
      own.clear();
    };
    while (at < end) {
      if (is_case_label(at)) {
        close_list();
        while (at < end && !code_[at].is({":", "->"})) ++at;
        ++at;
      } else if (code_[at].kind == Token::Kind::directive) {
        ++at;
      } else if (is_label(at) && code_.family() != Family::java) {
        close_list();
        at += 2;
      } else {
        const std::size_t index = spans_.size();
        const std::size_t first = at;
        at = read(at, end, depth);
        if (index == spans_.size() || spans_[index].first != first) continue;
        spans_[index].in_block = !code_[first - 1].is({"->"});
        own.push_back(index);
      }
    }
    close_list();
  }

  [[nodiscard]] bool is_label(std::size_t at) const {
    return code_[at].kind == Token::Kind::word && code_[at + 1].is({":"});
  }

  // Returns the index after the statement.
  std::size_t read(std::size_t first, std::size_t end, int depth) {
    if (first >= end || depth > deepest) return end;
    if (code_[first].is({";"})) return first + 1;
    if (code_[first].is({"{"})) {
      read_block(first + 1, std::min(code_.partner(first), end), depth + 1);
      return std::min(after(first), end);
    }
    const std::size_t index = spans_.size();
    spans_.push_back({Kind::compound, first});
    // Java's label has to stay with its loop.
    const std::size_t start = is_label(first) ? first + 2 : first;
    std::size_t next = read_compound(start, end, depth + 1);
    if (next == start) {
      while (next < end && !code_[next].is({";"})) next = after(next);
      ++next;
      spans_[index].kind = starts_declaration(code_, first) ? Kind::declaration : Kind::simple;
    }
    next = std::clamp(next, first + 1, end);
    spans_[index].last = spans_[index].block_last = next - 1;
    return next;
  }

  // Returns `at` if the statement has no body.
  std::size_t read_compound(std::size_t at, std::size_t end, int depth) {
    const Token& keyword = code_[at];
    if (keyword.is({"do"})) return after(read(at + 1, end, depth) + 1) + 1;
    if (keyword.is({"try"})) {
      do {
        at = read(code_[at + 1].is({"("}) ? after(at + 1) : at + 1, end, depth);
      } while (at < end && code_[at].is({"catch", "finally"}));
      return at;
    }
    const std::size_t open = at + (code_[at + 1].is({"constexpr"}) ? 2 : 1);
    if (!code_[open].is({"("})) return at;
    // Any other word before a head and a block is a macro for a loop, or `synchronized`.
    if (!keyword.is({"if", "for", "while", "switch"}) && !code_[after(open)].is({"{"})) return at;
    const std::size_t next = read(after(open), end, depth);
    return keyword.is({"if"}) && code_[next].is({"else"}) ? read(next + 1, end, depth) : next;
  }

  const Code& code_;
  std::vector<Span> spans_;
};

}  // namespace

std::vector<Span> spans_of(const Code& code) { return SpanReader{code}.run(); }

}  // namespace judge::syntax
