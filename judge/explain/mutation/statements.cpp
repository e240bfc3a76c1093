// Mutations that leave something out: a condition, a part of one, or a statement.
#include <fmt/core.h>

#include <algorithm>
#include <optional>

#include "explain/mutation/mutation.hpp"

namespace judge::explain {
namespace {

class StatementMutator {
 public:
  explicit StatementMutator(const syntax::Code& code) : code_{code} {}

  std::vector<Mutation> run() {
    for (std::size_t i = 0; i < code_.size(); ++i) {
      if (code_[i].is({"&&", "||", "and", "or"})) drop_operands(i);
      if (code_[i].is({"if", "elif"})) make_condition_constant(i);
      if (const auto last = droppable_statement(i)) {
        const auto* nothing = python() ? "pass" : "{}";
        found_.push_back(replacing(code_, i, *last, nothing, dropping(i, *last)));
      }
    }
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool python() const { return code_.family() == syntax::Family::python; }
  [[nodiscard]] bool new_line(std::size_t index) const {
    return python() && code_.starts_line(index);
  }
  [[nodiscard]] std::string dropping(std::size_t first, std::size_t last) const {
    return quote_code(code_, first, last) + " is dropped";
  }

  // The index of the first of `stops` from `index` on, skipping over brackets. Without one, it is
  // where the enclosing bracket or the Python line ends.
  [[nodiscard]] std::size_t scan_to(std::size_t index, syntax::Spellings stops) const {
    for (auto i = index; i < code_.size(); ++i) {
      if (code_[i].is(stops) || code_[i].is({")", "]", "}"}) || (i > index && new_line(i)))
        return i;
      if (code_[i].is({"(", "[", "{"})) i = code_.partner(i);
    }
    return code_.size();
  }

  [[nodiscard]] bool bounds_operand(std::size_t index, std::size_t connective) const {
    const auto& token = code_[index];
    return index >= code_.size() || token.kind == syntax::Token::Kind::directive ||
           (token.is({"&&", "and"}) && code_[connective].is({"&&", "and"})) ||
           token.is({"||", "or", ",",  ";",      "?",  ":",    "{",    "}",     "=",   "+=",
                     "|=", "&=", "=>", "return", "if", "elif", "else", "while", "for", "assert"});
  }

  void drop_operands(std::size_t connective) {
    auto first = connective;
    while (!new_line(first) && !bounds_operand(first - 1, connective) &&
           !code_[first - 1].is({"(", "["})) {
      first = std::min(first - 1, code_.partner(first - 1));
    }
    auto end = connective + 1;
    while (!new_line(end) && !bounds_operand(end, connective) && !code_[end].is({")", "]"})) {
      end = code_[end].is({"(", "["}) ? code_.partner(end) + 1 : end + 1;
    }
    // `auto&& x` and the `||` of a Rust closure are not conditions.
    if (first == connective || end == connective + 1 || end > code_.size() ||
        code_[connective - 1].is({"auto"}))
      return;
    // In `a && b && c`, the first `&&` has already dropped `b`, so the second does not.
    if (code_[first - 1].text != code_[connective].text) {
      auto mutation = replacing(code_, first, connective, "", dropping(first, connective));
      mutation.length = code_[connective + 1].offset - mutation.offset;
      found_.push_back(std::move(mutation));
    }
    found_.push_back(replacing(code_, connective, end - 1, "", dropping(connective, end - 1)));
  }

  void make_condition_constant(std::size_t keyword) {
    const bool bare = python() || code_.family() == syntax::Family::rust;
    if (!bare && !code_[keyword + 1].is({"("})) return;
    const auto first = keyword + (bare ? 1 : 2);
    const auto end = python() ? scan_to(first, {":", "else", "for"})
                     : bare   ? scan_to(first, {"{", "=>"})
                              : code_.partner(keyword + 1);
    if (end <= first || end >= code_.size() || code_[first].is({"let", "__name__"})) return;
    // A mutant that no longer reads its input fails every test, and so shows nothing about them.
    if (code_.find({"scanf", "cin", "fgets"}, first, end)) return;
    const auto make_constant = [&](const char* truth, const char* in_c, const char* in_python) {
      const auto* spelling = python() ? in_python : is_c_or_cpp(code_.family()) ? in_c : truth;
      found_.push_back(
          replacing(code_, first, end - 1, spelling,
                    fmt::format("{} is always {}", quote_code(code_, first, end - 1), truth)));
    };
    make_constant("true", "1", "True");
    if (!guards_one_statement(keyword, end)) make_constant("false", "0", "False");
  }

  // Whether an `if` has one droppable statement and no `else`. Making its condition false would
  // then repeat the mutant that drops the statement.
  [[nodiscard]] bool guards_one_statement(std::size_t keyword, std::size_t condition_end) const {
    const auto brace = code_[condition_end].is({"{"}) ? condition_end : condition_end + 1;
    const bool braced = !python() && code_[brace].is({"{"});
    const auto last = droppable_statement(braced ? brace + 1 : condition_end + 1);
    if (!last) return false;
    auto after = *last + 1;
    if (braced && code_.partner(brace) != after++) return false;
    if (python() && code_.block_end(keyword) != after) return false;
    return !code_[after].is({"else", "elif"});
  }

  // The keyword whose body starts at `index`, such as the `if` of `if (x) y;`, or an empty token.
  [[nodiscard]] const syntax::Token& head_before(std::size_t index) const {
    const auto& before = code_[index - 1];
    if (before.is({"else"})) return before;
    return code_[before.is({")"}) ? code_.partner(index - 1) - 1 : code_.size()];
  }

  [[nodiscard]] bool starts_statement(std::size_t index) const {
    const auto block = code_.enclosing(index);
    if (python()) {
      if (code_.starts_line(index)) return true;
      auto start = index - 1;
      if (block != code_.size() || !code_[start].is({":", ";"})) return false;
      while (!code_.starts_line(start)) --start;
      return code_[index - 1].is({";"}) || code_[start].is({"if", "elif", "else", "for", "while"});
    }
    const bool after_label = code_[index - 1].is({":"}) &&
                             (code_[index - 3].is({"case"}) || code_[index - 2].is({"default"}));
    return code_[block].is({"{"}) && (code_[index - 1].is({";", "{", "}"}) || after_label ||
                                      code_[index - 1].kind == syntax::Token::Kind::directive ||
                                      head_before(index).is({"if", "else", "for", "while"}));
  }

  // Whether a statement is a declaration, such as `int n`, `Node* next` or `int[] a`. In Python,
  // the first assignment to a name counts as one.
  [[nodiscard]] bool declares(std::size_t first) const {
    if (python()) {
      return code_[first + 1].is({"=", ",", ":"}) && code_.find({code_[first].text}) == first;
    }
    auto next = first + 1;
    while (code_[next].is({"::", "."})) next += 2;
    return code_[first].is({"auto", "let"}) || code_[next].kind == syntax::Token::Kind::word ||
           code_[next].is({"<", "*", "&", "&&"}) ||
           (code_[next].is({"["}) && code_[next + 1].is({"]"}));
  }

  // Whether a `return` is under an `if`. Dropping a function's last return would just break it.
  [[nodiscard]] bool returns_early(std::size_t first) const {
    if (python()) {
      auto header = first - 1;
      while (!code_.starts_line(header)) --header;
      return code_[first - 1].is({":"}) && code_[header].is({"if", "elif"});
    }
    const auto brace = code_.enclosing(first);
    const auto& head = head_before(first).text.empty() ? head_before(brace) : head_before(first);
    const auto condition = code_.partner((head_before(first).text.empty() ? brace : first) - 1);
    // A Rust function ends without `return`, so every `return` is an early one.
    if (code_.family() == syntax::Family::rust) return true;
    return head.is({"if"}) && !code_.find({"scanf", "cin", "fgets"}, condition, first);
  }

  // If a statement that a person could forget starts at `first`, returns its last token.
  [[nodiscard]] std::optional<std::size_t> droppable_statement(std::size_t first) const {
    const auto& token = code_[first];
    if (token.kind != syntax::Token::Kind::word && !token.is({"++", "--", "*"}))
      return std::nullopt;
    if (!starts_statement(first)) return std::nullopt;
    const auto end = scan_to(first, {";"});
    if (end <= first || (!python() && !code_[end].is({";"}))) return std::nullopt;
    const auto last = python() ? end - 1 : end;
    if (token.is({"break", "continue"})) return last;
    if (token.is({"return"})) return returns_early(first) ? std::optional{last} : std::nullopt;
    const bool structure =
        token.is({"if",     "elif",    "else",   "for",     "while",     "do",       "loop",
                  "switch", "match",   "try",    "catch",   "except",    "finally",  "with",
                  "def",    "class",   "import", "from",    "global",    "nonlocal", "pass",
                  "case",   "default", "public", "private", "protected", "assert"});
    const bool housekeeping =
        code_.find({"sync_with_stdio", "tie", "reserve", "free", "scanf"}, first, end).has_value();
    // Dropping the only statement of a `while` would just make the loop endless.
    const bool whole_loop = !python() && head_before(first).is({"while"});
    if (structure || housekeeping || whole_loop ||
        (token.kind == syntax::Token::Kind::word && declares(first))) {
      return std::nullopt;
    }
    return last;
  }

  const syntax::Code& code_;
  std::vector<Mutation> found_;
};

}  // namespace

std::vector<Mutation> mutate_statements(const syntax::Code& code) {
  return StatementMutator{code}.run();
}

}  // namespace judge::explain
