// Mistakes in one operator, constant or name.
#include <fmt/core.h>

#include "explain/mutation.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

struct Slip {
  std::string_view from;
  std::string_view to;
};

constexpr Slip operator_slips[] = {
    {"<", "<="},  {"<", ">"},   {"<=", "<"},   {"<=", ">="},  {">", ">="},   {">", "<"},
    {">=", ">"},  {">=", "<="}, {"==", "!="},  {"!=", "=="},  {"&&", "||"},  {"||", "&&"},
    {"+", "-"},   {"-", "+"},   {"*", "+"},    {"/", "*"},    {"//", "*"},   {"%", "/"},
    {"+=", "-="}, {"+=", "="},  {"-=", "+="},  {"*=", "+="},  {"|=", "="},   {"^", "|"},
    {"&", "|"},   {"|", "&"},   {"..", "..="}, {"..=", ".."}, {"and", "or"}, {"or", "and"},
};

// Each goes both ways.
constexpr Slip keyword_twins[] = {{"true", "false"}, {"True", "False"}, {"break", "continue"}};
constexpr Slip call_twins[] = {{"min", "max"},
                               {"min_element", "max_element"},
                               {"lower_bound", "upper_bound"},
                               {"bisect_left", "bisect_right"},
                               {"floor", "ceil"},
                               {"any", "all"},
                               {"front", "back"},
                               {"addFirst", "addLast"}};
constexpr Slip member_twins[] = {{"first", "second"}};
// The other way round they would mostly name a method that a vector or a list does not have.
constexpr Slip deque_slips[] = {{"push_front", "push_back"},
                                {"emplace_front", "emplace_back"},
                                {"appendleft", "append"},
                                {"popleft", "pop"}};

class LexemeMutator {
 public:
  explicit LexemeMutator(const Code& code) : code_{code} {}

  std::vector<Mutation> run() {
    for (std::size_t i = 0; i < code_.size(); ++i) {
      if (const auto last = end_of_boilerplate(i)) {
        i = *last;
        continue;
      }
      slip_operator(i);
      drop_prefix(i);
      slip_name(i);
      narrow_type(i);
      if (code_[i].kind == Lexeme::Kind::number) slip_number(i);
      if (code_[i].kind == Lexeme::Kind::directive) slip_definition(code_[i]);
    }
    return std::move(found_);
  }

 private:
  [[nodiscard]] bool python() const { return code_.dialect() == Dialect::python; }

  void add(std::size_t index, std::string_view replacement) {
    found_.push_back(replacing(code_, index, index, std::string{replacement}));
  }

  // Where lexemes end that look like logic and are none, if they start at `index`.
  [[nodiscard]] std::optional<std::size_t> end_of_boilerplate(std::size_t index) const {
    const auto& lexeme = code_[index];
    if (lexeme.is({"__name__", "operator", "import"})) return index + 1;
    if (lexeme.is({"sync_with_stdio", "tie", "setrecursionlimit", "reserve", "exit", "assert",
                   "static_assert"}) &&
        code_[index + 1].is({"("})) {
      return code_.partner(index + 1);
    }
    if (lexeme.is({"return"}) && code_[index + 2].is({";"}) && in_main(index)) return index + 1;
    return lexeme.is({"<"}) && !python() ? end_of_type_arguments(index) : std::nullopt;
  }

  [[nodiscard]] bool in_main(std::size_t index) const {
    while (code_.enclosing(index) < code_.size()) index = code_.enclosing(index);
    return code_[code_.partner(index - 1) - 1].is({"main"});
  }

  [[nodiscard]] std::optional<std::size_t> end_of_type_arguments(std::size_t open) const {
    std::size_t depth = 0;
    for (auto i = open; i < code_.size(); ++i) {
      const auto& lexeme = code_[i];
      if (lexeme.is({"<"})) {
        ++depth;
      } else if (lexeme.is({">", ">>", ">>>"})) {
        if (lexeme.text.size() >= depth) return i;
        depth -= lexeme.text.size();
      } else if (lexeme.is({"(", "["})) {
        i = code_.partner(i);
      } else if (lexeme.is({"and", "or"}) || (lexeme.kind == Lexeme::Kind::symbol &&
                                              !lexeme.is({"::", ",", "*", "&", ".", "'"}))) {
        break;
      }
    }
    return std::nullopt;
  }

  [[nodiscard]] bool ends_value(std::size_t index) const {
    const auto& lexeme = code_[index];
    if (lexeme.kind == Lexeme::Kind::symbol) return lexeme.is({")", "]", "++", "--"});
    return !lexeme.is({"return", "case", "else", "in", "if", "elif", "while", "and", "or", "not",
                       "auto", "int", "char", "long", "double", "void", "const", "move"});
  }

  [[nodiscard]] bool is_binary(std::size_t index) const {
    if (!ends_value(index - 1) || code_[index + 1].is({")", ",", ";"})) return false;
    // `Node* next` and `Node &next` lean to one side, and a product does not.
    const bool space_before = code_[index - 1].end() < code_[index].offset;
    const bool space_after = code_[index].end() < code_[index + 1].offset;
    return python() || !code_[index].is({"*", "&"}) || space_before == space_after;
  }

  void slip_operator(std::size_t index) {
    for (const auto& [from, to] : operator_slips) {
      if (code_[index].text != from || !is_binary(index)) continue;
      // In `a*+b` or `a-+b` the new sign would merge with its neighbour.
      const bool merges = code_[index + 1].offset == code_[index].end() &&
                          code_[index + 1].text.starts_with(to.back());
      if (!merges) add(index, python() && to == "/" ? "//" : to);
    }
    // A loop that counts the wrong way is no mistake that a test could miss.
    const bool in_loop_head = code_[code_.enclosing(index) - 1].is({"for"});
    if (!python() && !in_loop_head && code_[index].is({"++", "--"})) {
      add(index, code_[index].is({"++"}) ? "--" : "++");
    }
  }

  void drop_prefix(std::size_t index) {
    const auto& lexeme = code_[index];
    const bool negation = lexeme.is({"not"}) || (lexeme.is({"!", "-"}) && !ends_value(index - 1));
    const bool absolute = lexeme.is({"abs", "llabs", "fabs"}) && code_[index + 1].is({"("}) &&
                          !code_[index - 1].is({".", "::"});
    if (!negation && !absolute) return;
    found_.push_back(
        replacing(code_, index, index, "", fmt::format(R"("{}" is dropped)", lexeme.text)));
  }

  void slip_name(std::size_t index) {
    const auto swap_among = [&](const auto& twins) {
      for (const auto& [one, other] : twins) {
        if (code_[index].text == one) add(index, other);
        if (code_[index].text == other) add(index, one);
      }
    };
    if (!code_[index - 1].is({"while"}) && !code_[index - 2].is({"while"}))
      swap_among(keyword_twins);
    if (code_[index + 1].is({"("})) swap_among(call_twins);
    if (code_[index - 1].is({".", "->"})) swap_among(member_twins);
    for (const auto& [from, to] : deque_slips) {
      if (code_[index].text == from) add(index, to);
    }
  }

  void narrow_type(std::size_t index) {
    if (code_.dialect() == Dialect::c && code_[index].is({"long"}) &&
        code_[index + 1].is({"long"})) {
      found_.push_back(
          replacing(code_, index, index + (code_[index + 2].is({"int"}) ? 2 : 1), "int"));
    } else if (code_[index].is({"int64_t"}) && code_.dialect() == Dialect::c) {
      add(index, "int32_t");
    } else if (code_[index].is({"long"}) && code_.dialect() == Dialect::java) {
      add(index, "int");
    }
  }

  // Decimal integers, one more and one less, with their suffix.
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

  void slip_number(std::size_t index) {
    auto neighbours = neighbours_of(code_[index].text);
    // An array with room to spare is no mistake.
    const bool array_size =
        code_[index - 1].is({"["}) && code_[index + 1].is({"]"}) && code_[index].text.size() > 1;
    if (array_size && !neighbours.empty()) neighbours.pop_back();
    for (const auto& neighbour : neighbours) add(index, neighbour);
    // Below zero only where a sign can stand alone.
    if (code_[index].is({"0"}) && code_[index - 1].is({"=", "return"})) add(index, "-1");
  }

  void slip_definition(const Lexeme& directive) {
    const auto words = scan_lexemes(directive.text.substr(1), Dialect::c);
    if (words.size() != 3 || !words[0].is({"define"}) || words[2].kind != Lexeme::Kind::number)
      return;
    const auto& number = words[2];
    for (const auto& neighbour : neighbours_of(number.text)) {
      found_.push_back({directive.offset + 1 + number.offset, number.text.size(), neighbour,
                        directive.line,
                        fmt::format(R"("{}" becomes "{}")", number.text, neighbour)});
    }
  }

  const Code& code_;
  std::vector<Mutation> found_;
};

}  // namespace

std::vector<Mutation> mutate_lexemes(const Code& code) { return LexemeMutator{code}.run(); }

}  // namespace judge::explain
