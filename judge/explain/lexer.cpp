#include "explain/lexer.hpp"

#include <algorithm>
#include <string>

#include "support/text.hpp"

namespace judge::explain {
namespace {

constexpr bool in_identifier(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' || (c & 0x80) != 0;
}

bool is_one_of(std::string_view word, Spellings choices) {
  return std::ranges::find(choices, word) != choices.end();
}

class SourceScanner {
 public:
  SourceScanner(std::string_view source, Dialect dialect) : source_{source}, dialect_{dialect} {}

  std::vector<Lexeme> scan() {
    std::vector<Lexeme> lexemes;
    int line = 1;
    while (at_ < source_.size()) {
      const auto start = at_;
      const auto kind = step();
      at_ = std::min(at_, source_.size());
      const auto text = source_.substr(start, at_ - start);
      if (kind) lexemes.push_back({*kind, text, start, line});
      line += static_cast<int>(std::ranges::count(text, '\n'));
    }
    return lexemes;
  }

 private:
  using Kind = Lexeme::Kind;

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

  std::optional<Kind> step() {
    if (is_space(peek())) {
      ++at_;
      return std::nullopt;
    }
    if (take("\\\n") || take_comment()) return std::nullopt;
    if (dialect_ == Dialect::c && peek() == '#') return take_directive();
    if (peek() == '"' || peek() == '\'') return take_quoted();
    if (is_digit(peek()) || (peek() == '.' && is_digit(peek(1)))) return take_number();
    if (in_identifier(peek())) return take_word();
    return take_symbol();
  }

  bool take_comment() {
    if (take(dialect_ == Dialect::python ? "#" : "//")) {
      while (!done() && peek() != '\n') {
        if (dialect_ != Dialect::c || !take("\\\n")) ++at_;
      }
      return true;
    }
    if (dialect_ == Dialect::python || !take("/*")) return false;
    for (int depth = 1; depth > 0 && !done();) {
      if (take("*/")) {
        --depth;
      } else if (dialect_ == Dialect::rust && take("/*")) {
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
    const bool is_character = quote == '\'' && dialect_ != Dialect::python;
    if (is_character && dialect_ == Dialect::rust && in_identifier(peek(1)) &&
        (peek(1) & 0x80) == 0 && peek(2) != '\'') {
      ++at_;  // A lifetime or a label.
      return Kind::symbol;
    }
    const bool may_be_triple = dialect_ == Dialect::python || dialect_ == Dialect::java;
    const bool triple = may_be_triple && peek(1) == quote && peek(2) == quote;
    const std::string closer(triple ? 3 : 1, quote);
    const bool multiline = triple || dialect_ == Dialect::rust;
    at_ += closer.size();
    while (!done() && (multiline || peek() != '\n') && !take(closer)) at_ += peek() == '\\' ? 2 : 1;
    return is_character ? Kind::character : Kind::string;
  }

  Kind take_number() {
    const bool hex = take("0x") || take("0X");
    while (true) {
      const bool exponent = !hex && (peek() == 'e' || peek() == 'E');
      const bool range = dialect_ == Dialect::rust && (peek(1) == '.' || is_letter(peek(1)));
      const bool separator = dialect_ == Dialect::c && peek() == '\'' && in_identifier(peek(1));
      if (exponent && (peek(1) == '-' || peek(1) == '+') && is_digit(peek(2))) {
        at_ += 2;
      } else if (in_identifier(peek()) || (peek() == '.' && !range) || separator) {
        ++at_;
      } else {
        return Kind::number;
      }
    }
  }

  Kind take_word() {
    const auto start = at_;
    while (in_identifier(peek())) ++at_;
    const auto word = source_.substr(start, at_ - start);
    if (take_raw_string(word)) return Kind::string;
    const bool prefix =
        is_one_of(ascii_lower(word), {"r", "b", "f", "u", "l", "u8", "rb", "br", "fr", "rf"});
    return prefix && (peek() == '"' || peek() == '\'') ? take_quoted() : Kind::word;
  }

  bool take_raw_string(std::string_view prefix) {
    const auto rest = source_.substr(at_, 18);
    if (dialect_ == Dialect::c && peek() == '"' &&
        is_one_of(prefix, {"R", "LR", "uR", "UR", "u8R"})) {
      skip_past(")" + std::string{rest.substr(1, rest.find('(') - 1)} + "\"");
      return true;
    }
    if (dialect_ != Dialect::rust || !is_one_of(prefix, {"r", "br"})) return false;
    const auto hashes = rest.find_first_not_of('#');
    if (hashes == std::string_view::npos || rest[hashes] != '"') return false;
    at_ += hashes + 1;
    skip_past("\"" + std::string(hashes, '#'));
    return true;
  }

  Kind take_symbol() {
    if (dialect_ == Dialect::python && (take("//=") || take("//") || take("**") || take(":="))) {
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
  Dialect dialect_;
  std::size_t at_ = 0;
};

}  // namespace

std::optional<Dialect> dialect_of(std::string_view name) {
  const auto lower = ascii_lower(name);
  if (is_one_of(lower, {"c", "cpp", "cc", "cxx", "c++"})) return Dialect::c;
  if (is_one_of(lower, {"java", "cs", "kt", "js", "go", "d", "scala"})) return Dialect::java;
  if (is_one_of(lower, {"rust", "rs"})) return Dialect::rust;
  if (is_one_of(lower, {"python", "pypy", "py", "py3"})) return Dialect::python;
  return std::nullopt;
}

bool Lexeme::is(Spellings choices) const { return is_one_of(text, choices); }

std::vector<Lexeme> scan_lexemes(std::string_view source, Dialect dialect) {
  return SourceScanner{source, dialect}.scan();
}

}  // namespace judge::explain
