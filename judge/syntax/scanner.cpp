#include "syntax/scanner.hpp"

#include <algorithm>
#include <optional>
#include <string>

#include "support/text.hpp"

namespace judge::syntax {
namespace {

constexpr bool in_identifier(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' || (c & 0x80) != 0;
}

bool is_one_of(std::string_view word, Spellings choices) {
  return std::ranges::find(choices, word) != choices.end();
}

class SourceScanner {
 public:
  SourceScanner(std::string_view source, Family family, bool has_directives)
      : source_{source}, family_{family}, has_directives_{has_directives} {}

  std::vector<Token> scan() {
    while (!done()) take_token();
    return std::move(tokens_);
  }

  std::vector<Token> scan_with_f_strings() {
    if (family_ == Family::python) fields_left_ = deepest_fields;
    return scan();
  }

 private:
  using Kind = Token::Kind;

  static constexpr int deepest_fields = 200;  // Python allows fewer.

  void add(Kind kind, std::size_t start) {
    at_ = std::min(at_, source_.size());
    const auto passed = tokens_.empty() ? 0 : tokens_.back().offset;
    const auto lines = std::ranges::count(source_.substr(passed, start - passed), '\n');
    const int line = (tokens_.empty() ? 1 : tokens_.back().line) + static_cast<int>(lines);
    tokens_.push_back({kind, source_.substr(start, at_ - start), start, line});
  }

  void take_token() {
    if (fields_left_ > 0 && take_f_string()) return;
    const auto start = at_;
    if (const auto kind = step()) add(*kind, start);
  }

  bool take_f_string() {
    const auto start = at_;
    const auto prefix = ascii_lower(take_identifier());
    const char quote = peek();
    if (!is_one_of(prefix, {"f", "fr", "rf"}) || (quote != '"' && quote != '\'')) {
      at_ = start;
      return false;
    }
    const std::string closer(peek(1) == quote && peek(2) == quote ? 3 : 1, quote);
    at_ += closer.size();
    add(Kind::string, start);
    while (!done() && (closer.size() == 3 || peek() != '\n') && !take(closer)) {
      if (prefix == "f" && take("\\N{")) {
        skip_past("}");
      } else if (peek() == '{' && peek(1) != '{') {
        take_field();
      } else {
        at_ += peek() == '{' || (peek() == '\\' && peek(1) != '{') ? 2 : 1;
      }
    }
    return true;
  }

  // A field is {code!conversion:format}, and its format may hold further fields.
  void take_field() {
    ++at_;
    --fields_left_;
    for (int depth = 0; !done();) {
      const char next = peek();
      if (depth == 0 && (next == '}' || next == ':' || (next == '!' && peek(1) != '='))) break;
      if (next == '(' || next == '[' || next == '{') ++depth;
      if (next == ')' || next == ']' || next == '}') --depth;
      take_token();
    }
    while (!done() && peek() != '}') {
      if (peek() == '{' && fields_left_ > 0) {
        take_field();
      } else {
        ++at_;
      }
    }
    ++fields_left_;
    if (take("}")) add(Kind::string, at_ - 1);
  }

  [[nodiscard]] char peek(std::size_t ahead = 0) const {
    return at_ + ahead < source_.size() ? source_[at_ + ahead] : '\0';
  }
  [[nodiscard]] bool done() const { return at_ >= source_.size(); }
  bool take(std::string_view text) {
    if (done() || !source_.substr(at_).starts_with(text)) return false;
    at_ += text.size();
    return true;
  }
  void skip_past(std::string_view closer) {
    while (!done() && !take(closer)) ++at_;
  }

  // Moves past the next token and returns its kind. Returns nothing for spacing or a comment.
  std::optional<Kind> step() {
    if (is_space(peek())) {
      ++at_;
      return std::nullopt;
    }
    if (family_ == Family::other) return take_identifier().empty() ? take_symbol() : Kind::word;
    if (take("\\\n") || take_comment()) return std::nullopt;
    if (has_directives_ && peek() == '#') return take_directive();
    if (peek() == '"' || peek() == '\'') return take_quoted();
    if (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)))) return take_number();
    if (in_identifier(peek())) return take_word();
    return take_symbol();
  }

  bool take_comment() {
    if (take(family_ == Family::python ? "#" : "//")) {
      while (!done() && peek() != '\n') {
        if (!is_c_or_cpp(family_) || !take("\\\n")) ++at_;
      }
      return true;
    }
    if (family_ == Family::python || !take("/*")) return false;
    for (int depth = 1; depth > 0 && !done();) {
      if (take("*/")) {
        --depth;
      } else if (family_ == Family::rust && take("/*")) {
        ++depth;
      } else {
        ++at_;
      }
    }
    return true;
  }

  Kind take_directive() {
    while (!done() && peek() != '\n') {
      if (peek() == '"') {
        take_quoted();
      } else if (!take("\\\n") && !take_comment()) {
        ++at_;
      }
    }
    return Kind::directive;
  }

  Kind take_quoted() {
    const char quote = peek();
    const bool is_character = quote == '\'' && family_ != Family::python;
    if (is_character && family_ == Family::rust && in_identifier(peek(1)) &&
        (peek(1) & 0x80) == 0 && peek(2) != '\'') {
      ++at_;  // The quote starts a lifetime or a label, such as 'a.
      return Kind::symbol;
    }
    const bool may_be_triple = family_ == Family::python || is_like_java(family_);
    const bool triple = may_be_triple && peek(1) == quote && peek(2) == quote;
    const std::string closer(triple ? 3 : 1, quote);
    const bool multiline = triple || family_ == Family::rust;
    at_ += closer.size();
    while (!done() && (multiline || peek() != '\n') && !take(closer)) at_ += peek() == '\\' ? 2 : 1;
    return is_character ? Kind::character : Kind::string;
  }

  Kind take_number() {
    const bool hex = take("0x") || take("0X");
    while (true) {
      const bool exponent = !hex && (peek() == 'e' || peek() == 'E');
      const bool range = family_ == Family::rust && (peek(1) == '.' || is_letter(peek(1)));
      const bool separator = is_c_or_cpp(family_) && peek() == '\'' && in_identifier(peek(1));
      if (exponent && (peek(1) == '-' || peek(1) == '+') && is_digit(peek(2))) {
        at_ += 2;
      } else if (in_identifier(peek()) || (peek() == '.' && !range) || separator) {
        ++at_;
      } else {
        return Kind::number;
      }
    }
  }

  std::string_view take_identifier() {
    const auto start = at_;
    while (in_identifier(peek())) ++at_;
    return source_.substr(start, at_ - start);
  }

  // A word directly before a quote may be the prefix of a literal, as in u8"text".
  Kind take_word() {
    const auto word = take_identifier();
    if (take_raw_string(word)) return Kind::string;
    const bool prefix =
        (peek() == '"' || peek() == '\'') &&
        is_one_of(ascii_lower(word), {"r", "b", "f", "u", "l", "u8", "rb", "br", "fr", "rf"});
    return prefix ? take_quoted() : Kind::word;
  }

  bool take_raw_string(std::string_view prefix) {
    const auto rest = source_.substr(at_, 18);
    if (is_c_or_cpp(family_) && peek() == '"' &&
        is_one_of(prefix, {"R", "LR", "uR", "UR", "u8R"})) {
      skip_past(")" + std::string{rest.substr(1, rest.find('(') - 1)} + "\"");
      return true;
    }
    if (family_ != Family::rust || !is_one_of(prefix, {"r", "br"})) return false;
    const auto hashes = rest.find_first_not_of('#');
    if (hashes == std::string_view::npos || rest[hashes] != '"') return false;
    at_ += hashes + 1;
    skip_past("\"" + std::string(hashes, '#'));
    return true;
  }

  Kind take_symbol() {
    if (family_ == Family::python && (take("//=") || take("//") || take("**") || take(":="))) {
      return Kind::symbol;
    }
    for (const auto* symbol : {"<=>", "<<=", ">>=", ">>>", "...", "..=", "..", "::", "->", "=>",
                               "++",  "--",  "<<",  ">>",  "<=",  ">=",  "==", "!=", "&&", "||",
                               "+=",  "-=",  "*=",  "/=",  "%=",  "&=",  "|=", "^="}) {
      if (peek() == *symbol && take(symbol)) return Kind::symbol;
    }
    ++at_;
    return Kind::symbol;
  }

  std::string_view source_;
  Family family_;
  bool has_directives_;
  std::size_t at_ = 0;
  int fields_left_ = 0;  // How many more fields may be open at once. At 0 an f-string is a literal.
  std::vector<Token> tokens_;
};

}  // namespace

bool Token::is(Spellings choices) const { return is_one_of(text, choices); }

std::vector<Token> scan(std::string_view source, Family family) {
  return SourceScanner{source, family, is_c_or_cpp(family)}.scan();
}

std::vector<Token> scan_with_f_strings(std::string_view source, Family family) {
  return SourceScanner{source, family, is_c_or_cpp(family)}.scan_with_f_strings();
}

std::vector<Token> scan_directive(const Token& directive) {
  auto tokens = SourceScanner{directive.text.substr(1), Family::cpp, false}.scan();
  for (Token& token : tokens) {
    token.offset += directive.offset + 1;
    token.line += directive.line - 1;
  }
  return tokens;
}

std::vector<Token> scan_with_macros(std::string_view source, Family family) {
  std::vector<Token> tokens;
  for (const Token& token : scan(source, family)) {
    if (token.kind == Token::Kind::directive) {
      const auto inner = scan_directive(token);
      tokens.insert(tokens.end(), inner.begin(), inner.end());
    } else {
      tokens.push_back(token);
    }
  }
  return tokens;
}

}  // namespace judge::syntax
