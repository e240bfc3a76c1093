// Mutations that change one operator, constant or name.
#include <fmt/core.h>

#include <optional>

#include "explain/mutation/mutation.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

struct Substitution {
  std::string_view from;
  std::string_view to;
};

constexpr Substitution operator_substitutions[] = {
    {"<", "<="},  {"<", ">"},   {"<=", "<"},   {"<=", ">="},  {">", ">="},   {">", "<"},
    {">=", ">"},  {">=", "<="}, {"==", "!="},  {"!=", "=="},  {"&&", "||"},  {"||", "&&"},
    {"+", "-"},   {"-", "+"},   {"*", "+"},    {"/", "*"},    {"//", "*"},   {"%", "/"},
    {"+=", "-="}, {"+=", "="},  {"-=", "+="},  {"*=", "+="},  {"|=", "="},   {"^", "|"},
    {"&", "|"},   {"|", "&"},   {"..", "..="}, {"..=", ".."}, {"and", "or"}, {"or", "and"},
};

// In these pairs, each word may replace the other.
constexpr Substitution keyword_pairs[] = {
    {"true", "false"}, {"True", "False"}, {"break", "continue"}};
constexpr Substitution call_pairs[] = {{"min", "max"},
                                       {"min_element", "max_element"},
                                       {"lower_bound", "upper_bound"},
                                       {"bisect_left", "bisect_right"},
                                       {"floor", "ceil"},
                                       {"any", "all"},
                                       {"front", "back"},
                                       {"addFirst", "addLast"}};
constexpr Substitution member_pairs[] = {{"first", "second"}};
// These go one way only, because a vector or a list has no push_front or popleft.
constexpr Substitution deque_substitutions[] = {{"push_front", "push_back"},
                                                {"emplace_front", "emplace_back"},
                                                {"appendleft", "append"},
                                                {"popleft", "pop"}};

class TokenMutator {
 public:
  explicit TokenMutator(const syntax::Code& code) : code_{code} {}

  std::vector<Mutation> run() {
    for (std::size_t i = 0; i < code_.size(); ++i) {
      if (const auto last = end_of_boilerplate(i)) {
        i = *last;
        continue;
      }
      mutate_operator(i);
      drop_prefix(i);
      mutate_name(i);
      narrow_type(i);
      if (code_[i].kind == syntax::Token::Kind::number) mutate_number(i);
      if (code_[i].kind == syntax::Token::Kind::directive) mutate_definition(code_[i]);
    }
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool python() const { return code_.family() == syntax::Family::python; }

  void add(std::size_t index, std::string_view replacement) {
    found_.push_back(replacing(code_, index, index, std::string{replacement}));
  }

  // If code that is not worth mutating starts at `index`, returns its last token. Examples are
  // `sync_with_stdio(false)` and the angle brackets of `vector<int>`.
  [[nodiscard]] std::optional<std::size_t> end_of_boilerplate(std::size_t index) const {
    const auto& token = code_[index];
    if (token.is({"__name__", "operator", "import"})) return index + 1;
    if (token.is({"sync_with_stdio", "tie", "setrecursionlimit", "reserve", "exit", "assert",
                  "static_assert"}) &&
        code_[index + 1].is({"("})) {
      return code_.partner(index + 1);
    }
    if (token.is({"return"}) && code_[index + 2].is({";"}) && in_main(index)) return index + 1;
    return token.is({"<"}) && !python() ? end_of_type_arguments(index) : std::nullopt;
  }

  [[nodiscard]] bool in_main(std::size_t index) const {
    while (code_.enclosing(index) < code_.size()) index = code_.enclosing(index);
    return code_[code_.partner(index - 1) - 1].is({"main"});
  }

  [[nodiscard]] std::optional<std::size_t> end_of_type_arguments(std::size_t open) const {
    std::size_t depth = 0;
    for (auto i = open; i < code_.size(); ++i) {
      const auto& token = code_[i];
      if (token.is({"<"})) {
        ++depth;
      } else if (token.is({">", ">>", ">>>"})) {
        if (token.text.size() >= depth) return i;
        depth -= token.text.size();
      } else if (token.is({"(", "["})) {
        i = code_.partner(i);
      } else if (token.is({"and", "or"}) || (token.kind == syntax::Token::Kind::symbol &&
                                             !token.is({"::", ",", "*", "&", ".", "'"}))) {
        break;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] bool ends_value(std::size_t index) const {
    const auto& token = code_[index];
    if (token.kind == syntax::Token::Kind::symbol) return token.is({")", "]", "++", "--"});
    return !token.is({"return", "case", "else", "in", "if", "elif", "while", "and", "or", "not",
                      "auto", "int", "char", "long", "double", "void", "const", "move"});
  }

  [[nodiscard]] bool is_binary(std::size_t index) const {
    if (!ends_value(index - 1) || code_[index + 1].is({")", ",", ";"})) return false;
    // A declaration such as `Node* next` has a space on one side only, unlike `a * b` or `a*b`.
    const bool space_before = code_[index - 1].end() < code_[index].offset;
    const bool space_after = code_[index].end() < code_[index + 1].offset;
    return python() || !code_[index].is({"*", "&"}) || space_before == space_after;
  }

  void mutate_operator(std::size_t index) {
    for (const auto& [from, to] : operator_substitutions) {
      if (code_[index].text != from || !is_binary(index)) continue;
      // In `a*+b` or `a-+b` the new sign would merge with its neighbour.
      const bool merges = code_[index + 1].offset == code_[index].end() &&
                          code_[index + 1].text.starts_with(to.back());
      if (!merges) add(index, python() && to == "/" ? "//" : to);
    }
    // Any test would catch a loop that counts the wrong way, so that mutant is not made.
    const bool in_loop_head = code_[code_.enclosing(index) - 1].is({"for"});
    if (!python() && !in_loop_head && code_[index].is({"++", "--"})) {
      add(index, code_[index].is({"++"}) ? "--" : "++");
    }
  }

  void drop_prefix(std::size_t index) {
    const auto& token = code_[index];
    const bool negation = token.is({"not"}) || (token.is({"!", "-"}) && !ends_value(index - 1));
    const bool absolute = token.is({"abs", "llabs", "fabs"}) && code_[index + 1].is({"("}) &&
                          !code_[index - 1].is({".", "::"});
    if (!negation && !absolute) return;
    found_.push_back(
        replacing(code_, index, index, "", fmt::format(R"("{}" is dropped)", token.text)));
  }

  void mutate_name(std::size_t index) {
    const auto swap_among = [&](const auto& pairs) {
      for (const auto& [one, other] : pairs) {
        if (code_[index].text == one) add(index, other);
        if (code_[index].text == other) add(index, one);
      }
    };
    if (!code_[index - 1].is({"while"}) && !code_[index - 2].is({"while"}))
      swap_among(keyword_pairs);
    if (code_[index + 1].is({"("})) swap_among(call_pairs);
    if (code_[index - 1].is({".", "->"})) swap_among(member_pairs);
    for (const auto& [from, to] : deque_substitutions) {
      if (code_[index].text == from) add(index, to);
    }
  }

  void narrow_type(std::size_t index) {
    if (is_c_or_cpp(code_.family()) && code_[index].is({"long"}) && code_[index + 1].is({"long"})) {
      found_.push_back(
          replacing(code_, index, index + (code_[index + 2].is({"int"}) ? 2 : 1), "int"));
    } else if (code_[index].is({"int64_t"}) && is_c_or_cpp(code_.family())) {
      add(index, "int32_t");
    } else if (code_[index].is({"long"}) && is_like_java(code_.family())) {
      add(index, "int");
    }
  }

  // For a decimal integer, one less and one more: "10LL" gives "9LL" and "11LL".
  static std::vector<std::string> neighbours_of(std::string_view number) {
    const auto digits = number.substr(0, number.find_first_not_of("0123456789'_"));
    const auto suffix = number.substr(digits.size());
    const auto value = parse_integer(replace_all(replace_all(digits, "'", ""), "_", ""));
    const bool octal = digits.size() > 1 && digits.front() == '0';
    const bool integer = suffix.empty() || contains("uUlLi", suffix.substr(0, 1));
    if (!value || octal || !integer || *value >= 1LL << 62) return {};
    std::vector<std::string> neighbours;
    if (*value > 0) neighbours.push_back(fmt::format("{}{}", *value - 1, suffix));
    neighbours.push_back(fmt::format("{}{}", *value + 1, suffix));
    return neighbours;
  }

  void mutate_number(std::size_t index) {
    auto neighbours = neighbours_of(code_[index].text);
    // A larger array is still correct, so only the smaller size is tried.
    const bool array_size =
        code_[index - 1].is({"["}) && code_[index + 1].is({"]"}) && code_[index].text.size() > 1;
    if (array_size && !neighbours.empty()) neighbours.pop_back();
    for (const auto& neighbour : neighbours) add(index, neighbour);
    // 0 becomes -1 only where the sign cannot merge with an operator before it.
    if (code_[index].is({"0"}) && code_[index - 1].is({"=", "return"})) add(index, "-1");
  }

  void mutate_definition(const syntax::Token& directive) {
    const auto words = syntax::scan_directive(directive);
    if (words.size() != 3 || !words[0].is({"define"}) ||
        words[2].kind != syntax::Token::Kind::number)
      return;
    const auto& number = words[2];
    for (const auto& neighbour : neighbours_of(number.text)) {
      found_.push_back({number.offset, number.text.size(), neighbour, directive.line,
                        fmt::format(R"("{}" becomes "{}")", number.text, neighbour)});
    }
  }

  const syntax::Code& code_;
  std::vector<Mutation> found_;
};

}  // namespace

std::vector<Mutation> mutate_tokens(const syntax::Code& code) { return TokenMutator{code}.run(); }

}  // namespace judge::explain
