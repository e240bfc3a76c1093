// Edits of operators and constants.
#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "explain/repair/edits/edits.hpp"
#include "support/text.hpp"

namespace judge::explain {
namespace {

// The audit makes the likeliest changes of an operator. A student's mistakes also need these.
constexpr std::pair<std::string_view, std::string_view> more_operators[] = {
    {"<", ">="},  {"<=", ">"}, {">", "<="}, {">=", "<"},  {"<", "=="},  {">", "=="}, {"<=", "=="},
    {">=", "=="}, {">", "!="}, {"<", "!="}, {"==", "<="}, {"==", ">="}, {"==", "<"}, {"==", ">"},
    {"!=", "<"},  {"!=", ">"}, {"&", "%"},  {"&", "&&"},  {"/", "%"},   {"//", "%"}, {"*", "/"},
    {"+", "*"},   {"-", "/"},  {"-", "%"},  {"+=", "*="}, {"-=", "="},  {"*=", "="}};

bool compares(const syntax::Token& token) { return token.is({"<", "<=", ">", ">=", "==", "!="}); }

class ExpressionEditor {
 public:
  explicit ExpressionEditor(const SourceModel& source) : source_{source}, code_{source.code} {}

  Candidates run() {
    std::set<std::size_t> mutated;  // The audit knows an operator from the bracket of a type.
    for (Mutation& mutation : mutate_tokens(code_)) {
      const auto old_text = code_.source().substr(mutation.offset, mutation.length);
      if (old_text.starts_with("long") || old_text == "int64_t") continue;  // It narrows a type.
      mutated.insert(mutation.offset);
      const bool adds_nothing = old_text == "1" && mutation.replacement == "0";
      // With "||" a loop runs past its bounds, and may pass only by what it happens to read there.
      const auto* span = source_.span_at_offset(mutation.offset);
      const bool overruns =
          old_text == "&&" && span != nullptr && code_[span->first].is({"for", "while"});
      found_.push_back({std::move(mutation), overruns ? 0.15 : adds_nothing ? 0.9 : 1});
    }
    collect_constants();
    for (std::size_t at = 0; at < code_.size(); ++at) {
      if (mutated.contains(code_[at].offset)) {
        edit_operator(at);
        edit_arithmetic(at);
        add_parentheses(at);
        unchain_comparison(at);
        stop_at_more(at);
      }
      if (source_.span_around(at) != nullptr) {
        edit_assignment(at);
        add_or_take_one(at);
        edit_call(at);
      }
      if (code_[at].kind == syntax::Token::Kind::number) edit_number(at);
      if (code_[at].kind == syntax::Token::Kind::character) use_other_constants(at);
    }
    return std::move(found_);
  }

 private:
  void swap_in(std::size_t at, std::string_view text, double likelihood, std::string change = {}) {
    found_.push_back({source_.replace({at, at}, std::string{text}, std::move(change)), likelihood});
  }

  void collect_constants() {
    constexpr std::size_t most = 10;
    for (std::size_t at = 0; at < code_.size() && constants_.size() < most; ++at) {
      const auto& token = code_[at];
      const bool is_constant =
          token.kind == syntax::Token::Kind::number || token.kind == syntax::Token::Kind::character;
      if (is_constant && !token.is({"0", "1"}) &&
          std::ranges::count(constants_, token.text, &syntax::Token::text) == 0) {
        constants_.push_back(token);
      }
    }
  }

  void edit_operator(std::size_t at) {
    for (const auto& [from, to] : more_operators) {
      if (code_[at].text == from) swap_in(at, to, 0.6);
    }
    if (code_[at].is({"+", "-"}) && code_[at + 1].is({"1"}) && !code_[at + 2].is({"*", "/", "%"})) {
      auto mutation =
          source_.replace({at, at + 1}, "", quote_code(code_, at, at + 1) + " is dropped");
      const std::size_t spacing = code_[at].offset - code_[at - 1].end();
      if (code_[at - 1].line == code_[at].line) {
        mutation.offset -= spacing;
        mutation.length += spacing;
      }
      found_.push_back({std::move(mutation), 1});
    }
    const auto* left = source_.variable_at(at - 1);
    if (source_.is_java() && code_[at].is({"==", "!="}) && left && left->type == "String" &&
        !code_[at - 2].is({"."}) && code_[at + 2].is({")", "&&", "||", "?", ";"})) {
      const auto call = fmt::format("{}{}.equals({})", code_[at].is({"!="}) ? "!" : "",
                                    code_[at - 1].text, code_[at + 1].text);
      found_.push_back(
          {source_.replace({at - 1, at + 1}, call, "strings are compared with equals")});
    }
  }

  void edit_arithmetic(std::size_t at) {
    if (source_.is_python()) {
      if (code_[at].is({"/", "//"})) swap_in(at, code_[at].is({"/"}) ? "//" : "/", 1);
      if (code_[at].is({"^"})) swap_in(at, "**", 1);
    } else if (code_[at].is({"/"})) {
      swap_in(at, "* 1.0 /", 0.8, "a division keeps its fraction");
    } else if (code_[at].is({"*"})) {
      swap_in(at, source_.is_java() ? "* 1L *" : "* 1LL *", 0.5, "a product is made in 64 bits");
    }
  }

  [[nodiscard]] bool ends_expression(std::size_t at, bool is_logical) const {
    const auto& token = code_[at];
    return at >= code_.size() || (source_.is_python() && token.is({"if", "elif", "while", "in"})) ||
           token.is({"(", ")", "[", "]", "{", "}", ",", ";", "?", ":", "=", "+=", "-=", "*=", "<<",
                     "return", "else"}) ||
           (!is_logical && (compares(token) || token.is({"&&", "||", "and", "or"})));
  }

  // For `a + b / 2` and `a / 2 * b`, and for `a || b && c`.
  void add_parentheses(std::size_t at) {
    const bool is_logical = code_[at].is({"&&", "and"});
    if (!is_logical && !code_[at].is({"*", "/", "//", "%", "-"})) return;
    const auto binds_loosely = [&](std::size_t token, bool on_right) {
      if (is_logical) return code_[token].is({"||", "or"});
      return code_[token].is({"+", "-"}) ||
             (on_right && code_[at].is({"/", "//"}) && code_[token].is({"*"}));
    };
    const auto wrap = [&](std::size_t first, std::size_t last) {
      found_.push_back({source_.replace({first, last}, fmt::format("({})", code_.text(first, last)),
                                        "parentheses are added"),
                        0.7});
    };
    const auto new_line = [&](std::size_t token) {
      return source_.is_python() && code_.starts_line(token);
    };
    bool is_loose = false;
    auto first = at;
    while (!new_line(first) &&
           (code_[first - 1].is({")", "]"}) || !ends_expression(first - 1, is_logical))) {
      first = std::min(first - 1, code_.partner(first - 1));
      is_loose = is_loose || binds_loosely(first, false);
    }
    if (is_loose && !code_[at].is({"-"})) wrap(first, at - 1);
    is_loose = false;
    auto end = at + 1;
    while (!new_line(end) && (code_[end].is({"(", "["}) || !ends_expression(end, is_logical))) {
      is_loose = is_loose || binds_loosely(end, true);
      end = code_[end].is({"(", "["}) ? code_.partner(end) + 1 : end + 1;
    }
    if (is_loose && end <= code_.size()) wrap(at + 1, end - 1);
  }

  // For `a < b < c`, which means what it seems to in Python alone.
  void unchain_comparison(std::size_t at) {
    if (source_.is_python() || !compares(code_[at]) || !compares(code_[at + 2])) return;
    found_.push_back({source_.append(at + 1, fmt::format(" && {}", code_[at + 1].text),
                                     "a chain of comparisons is split in two")});
  }

  // For a loop over characters that knows only some of the ways in which a word or a line ends.
  void stop_at_more(std::size_t at) {
    const auto is_end = [](const syntax::Token& token) {
      return token.is({"EOF", "'\\n'", "' '", "'\\0'"});
    };
    if (!code_[at].is({"!=", "=="}) || !is_end(code_[at + 1]) || !is_c_or_cpp(code_.family()))
      return;
    // The character is `c`, `s[i]` or `(c = getchar())`.
    const std::size_t open = std::min(at - 1, code_.partner(at - 1));
    const auto name = code_[at - 1].is({")"})   ? code_[open + 1].text
                      : code_[at - 1].is({"]"}) ? code_.text(open - 1, at - 1)
                                                : code_[at - 1].text;
    if (code_[at - 1].is({")"}) && !code_[open + 2].is({"="})) return;
    for (const char* end : {"EOF", "'\\n'", "' '"}) {
      if (code_[at + 1].text == end) continue;
      const auto more = fmt::format(" {} {} {} {}", code_[at].is({"!="}) ? "&&" : "||", name,
                                    code_[at].text, end);
      found_.push_back(
          {source_.append(at + 1, more, "one more character ends a word or a line"), 0.5});
    }
  }

  void edit_assignment(std::size_t at) {
    const syntax::Span& span = *source_.span_around(at);
    const std::size_t open = code_.enclosing(at);
    const bool is_statement =
        span.kind == syntax::Span::Kind::simple && open == code_.enclosing(span.first);
    if (code_[at].is({"="}) && code_[at + 1].is({"+", "-"}) && is_statement) {
      found_.push_back({source_.replace({at, at + 1}, code_[at + 1].is({"+"}) ? "+=" : "-=", {})});
    }
    if (code_[at].is({"="}) && span.kind == syntax::Span::Kind::compound &&
        code_[span.first].is({"if", "while"}) && !source_.is_python()) {
      swap_in(at, "==", 1);
    } else if (code_[at].is({"="}) && is_statement && source_.loop_around(span) != nullptr) {
      swap_in(at, "+=", 0.7);
    } else if (code_[at].is({"=="}) && is_statement && source_.variable_at(span.first) &&
               !code_.find({"="}, span.first, at)) {
      swap_in(at, "=", 1);
    } else if (code_[at].is({"++", "--"}) && code_[open - 1].is({"for"})) {
      swap_in(at, code_[at].is({"++"}) ? "--" : "++", 0.6);
    }
  }

  // Whether a whole number that is only read ends at this token.
  [[nodiscard]] bool ends_number(std::size_t at) const {
    const std::size_t open = code_.partner(at);
    if (code_[at].is({")"})) return code_[open - 1].is({"size", "length", "len", "strlen"});
    if (code_[at].is({"length"})) return code_[at - 1].is({"."});
    const auto* variable = source_.variable_at(at);
    if (variable == nullptr || variable->name == at || source_.is_written(at)) return false;
    return source_.is_python() || is_number(*variable);
  }

  void add_or_take_one(std::size_t at) {
    const auto& next = code_[at + 1];
    const bool is_last = next.is({";", ")", "]", ",", ":", "<<", "&&", "||", "and", "or"}) ||
                         (source_.is_python() && code_.starts_line(at + 1));
    if (!(is_last || next.is({"==", "!="})) || !ends_number(at)) return;
    // After `<` or `>` this is the same as another operator, in one of the two directions.
    const double likelihood = compares(code_[at - 1]) ? 0.45 : 0.55;
    found_.push_back({source_.append(at, " + 1", R"("+ 1" is added)"), likelihood});
    found_.push_back({source_.append(at, " - 1", R"("- 1" is added)"), likelihood});
  }

  void edit_call(std::size_t at) {
    if (!code_[at + 1].is({"("})) return;
    static constexpr std::pair<std::string_view, std::string_view> others[] = {
        {"next", "nextLine"}, {"nextLine", "next"}, {"nextInt", "nextLong"},
        {"int", "float"},     {"float", "int"},     {"int", "round"}};
    for (const auto& [from, to] : others) {
      const bool applies = from.starts_with("next") ? source_.is_java() : source_.is_python();
      if (applies && code_[at].text == from) swap_in(at, to, 0.7);
    }
    if (code_[at].is({"abs"}) && is_c_or_cpp(code_.family())) swap_in(at, "fabs", 0.7);
    const std::size_t close = code_.partner(at + 1);
    if (!source_.is_python() || close == code_.size()) return;
    if (code_[at].is({"input"}) && code_[at - 1].is({"="}) && !code_[close + 1].is({"."})) {
      const auto call = fmt::format("int({})", code_.text(at, close));
      found_.push_back(
          {source_.replace({at, close}, call, "what is read is turned into a number")});
    }
    if (code_[at].is({"readline"})) {
      found_.push_back({source_.append(close, ".strip()", "a line's end is stripped"), 0.6});
    }
  }

  void edit_number(std::size_t at) {
    const auto& token = code_[at];
    const auto value = parse_integer(token.text);
    if (code_[at - 1].is({"["}) && code_[at + 1].is({"]"}) && source_.span_around(at) == nullptr)
      return;
    if (code_[at - 1].is({"return"}) && token.is({"0"})) return;
    use_other_constants(at);
    if (!value) return;
    const auto* compared = source_.variable_at(at - 2);
    const bool may_be_text =
        compared != nullptr && (compared->type == "char" || code_.find({"getchar"}));
    if (*value < 10 && may_be_text && compares(code_[at - 1])) {
      swap_in(at, fmt::format("'{}'", *value), 0.9, "a digit is compared as a character");
    }
    if (*value > 1) swap_in(at, "0", 0.4);
    if (*value > 2) swap_in(at, "1", 0.4);
    if (*value >= 10 && *value < 1'000'000'000) swap_in(at, fmt::format("{}0", *value), 0.4);
    if (*value >= 100 && *value % 10 == 0) swap_in(at, std::to_string(*value / 10), 0.4);
    if (!source_.is_python() && (code_[at - 1].is({"/"}) || code_[at + 1].is({"/"}))) {
      swap_in(at, fmt::format("{}.0", *value), 0.9, "a division keeps its fraction");
    }
    const bool is_negative = code_[at - 1].is({"-"});
    const std::size_t first = is_negative ? at - 1 : at;
    const bool is_alone =
        code_[at + 1].is({";", ","}) || (source_.is_python() && code_.starts_line(at + 1));
    if (!code_[first - 1].is({"="}) || !is_alone || code_[code_.enclosing(at) - 1].is({"for"}))
      return;
    for (const char* start : {"2000000000", "-2000000000"}) {
      found_.push_back(
          {source_.replace({first, at}, start, "a minimum or a maximum starts beyond all values"),
           0.5});
    }
  }

  void use_other_constants(std::size_t at) {
    if (source_.span_around(at) == nullptr || code_[at - 1].is({"case"})) return;
    for (const auto& other : constants_) {
      if (other.kind == code_[at].kind && other.text != code_[at].text)
        swap_in(at, other.text, 0.2);
    }
  }

  const SourceModel& source_;
  const syntax::Code& code_;
  std::vector<syntax::Token> constants_;
  Candidates found_;
};

}  // namespace

Candidates edit_expressions(const SourceModel& source) { return ExpressionEditor{source}.run(); }

}  // namespace judge::explain
