#include "similarity/normal_form.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "similarity/loops.hpp"
#include "similarity/words.hpp"
#include "support/text.hpp"
#include "syntax/statements.hpp"

namespace judge::similarity {
namespace {

using syntax::Family;
using syntax::Token;

Tokens without_outer_brackets(Tokens tokens) {
  const bool is_wrapped = tokens.size() >= 2 && tokens.front().is({"("}) &&
                          find_outside_brackets(tokens, {")"}, 1) == tokens.size() - 1;
  return is_wrapped ? Tokens{tokens.begin() + 1, tokens.end() - 1} : std::move(tokens);
}

// The number of tokens in a list of types such as "<int, string>", or 0 if none starts here.
std::ptrdiff_t type_arguments_at(const Token* first, const Token* end) {
  constexpr std::ptrdiff_t longest = 24;
  if (!first->is({"<"})) return 0;
  for (std::ptrdiff_t at = 1; at < std::min(end - first, longest); ++at) {
    if (first[at].is({">", ">>", ">>>"})) return at + 1;
    if (first[at].kind != Token::Kind::word && !first[at].is({",", "<", "::"})) break;
  }
  return 0;
}

// As in "if (0)" and "if (1 == 2)".
bool is_never_true(const Tokens& condition) {
  if (condition.size() == 1) return condition[0].is({"0", "false", "False"});
  if (condition.size() != 3) return false;
  const auto left = parse_integer(condition[0].text);
  const auto right = parse_integer(condition[2].text);
  if (!left || !right) return false;
  if (*left == *right) return condition[1].is({"!=", "<", ">"});
  return *left < *right ? condition[1].is({"==", ">", ">="}) : condition[1].is({"==", "<", "<="});
}

// Returns nothing unless the header is a function's.
std::optional<std::string_view> function_name(const Tokens& header) {
  if (header.size() < 2) return std::nullopt;
  const std::size_t keyword = find_outside_brackets(header, {"def", "fn"});
  if (keyword + 1 < header.size()) return header[keyword + 1].text;
  if (find_outside_brackets(header, {"class", "new", "switch", "catch", "try", "if", "while", "for",
                                     "elif", "with", "match"}) < header.size()) {
    return std::nullopt;
  }
  // The last bracket counts, because an annotation may have one. Initialisers follow a colon.
  std::optional<std::string_view> name;
  const std::size_t end = find_outside_brackets(header, {":"});
  std::size_t open = find_outside_brackets(header, {"("}, 1);
  while (open < end) {
    name = header[open - 1].kind == Token::Kind::word ? header[open - 1].text : "";
    const std::size_t close = find_outside_brackets(header, {")"}, open + 1);
    open = find_outside_brackets(header, {"("}, close + 1);
  }
  return name;
}

class Rewriter {
 public:
  using Role = NormalStatement::Role;

  Rewriter(NormalForm& form, const syntax::Code& code) : form_{form}, code_{code} {}

  // `place` has the file, the parent and the function of the statements.
  void add_all(const std::vector<syntax::Statement>& statements, const NormalStatement& place) {
    for (const syntax::Statement& statement : statements) {
      const Token& first = code_[statement.first];
      if (first.kind == Token::Kind::directive) {
        add_macro(syntax::scan_directive(first), place);
      } else if (statement.has_body) {
        add_compound(statement, place);
      } else if (!is_import(statement)) {
        // Without a semicolon it may be the value of its block, as in Rust.
        const bool is_value = code_.family() != Family::python && !code_[statement.end].is({";"});
        add_simple(tokens_of(statement), is_value ? Role::fixed : Role::simple, place);
      }
    }
  }

 private:
  [[nodiscard]] bool is_import(const syntax::Statement& statement) const {
    return kind_of_word(code_[statement.first].text, code_.family()) == WordKind::import &&
           code_[statement.first + 1].kind == Token::Kind::word;
  }

  [[nodiscard]] Tokens cleaned(const Token* first, const Token* end) const {
    Tokens tokens;
    tokens.reserve(static_cast<std::size_t>(end - first));
    bool follows_filler = false;
    for (const Token* token = first; token != end; ++token) {
      if (const auto length = type_arguments_at(token, end); length > 0) {
        token += length - 1;
        continue;
      }
      const WordKind kind = token->kind == Token::Kind::word
                                ? kind_of_word(token->text, code_.family())
                                : WordKind::name;
      // Java has "int[] a" for "int a[]".
      if (token->is({"]"}) && !tokens.empty() && tokens.back().is({"["})) {
        tokens.pop_back();
        continue;
      }
      // Colons go with the filler beside them, as in "std::sort", "public:" and "n: usize".
      if (kind == WordKind::filler && code_.family() == Family::rust && !tokens.empty() &&
          tokens.back().is({":"})) {
        tokens.pop_back();
      }
      const bool is_left_over = follows_filler && token->is({":", "::"});
      follows_filler = kind == WordKind::filler;
      if (follows_filler || is_left_over) continue;
      tokens.push_back(*token);
      if (kind == WordKind::keyword) tokens.back().kind = Token::Kind::symbol;
    }
    return tokens;
  }

  [[nodiscard]] Tokens tokens_of(const syntax::Statement& statement) const {
    const Token* first = &code_[statement.first];
    return cleaned(first, first + (statement.end - statement.first));
  }

  // Returns the place of the statement's body.
  NormalStatement add(Tokens tokens, Role role, NormalStatement place) {
    if (tokens.empty()) return place;
    form_.statements.push_back({std::move(tokens), role, place.file, place.parent, place.function});
    place.parent = form_.statements.size() - 1;
    return place;
  }

  NormalStatement in_new_function(std::string_view name, NormalStatement place) {
    if (place.function != no_index) return place;
    place.function = form_.functions.size();
    form_.functions.push_back(name);
    return place;
  }

  void add_macro(const Tokens& words, const NormalStatement& place) {
    if (words.size() < 2 || !words[0].is({"define"})) return;
    add(cleaned(&words[1], words.data() + words.size()), Role::fixed,
        in_new_function(words[1].text, place));
  }

  // "int a = 0, b = 1" is two statements.
  void add_simple(const Tokens& tokens, Role role, const NormalStatement& place) {
    const bool has_tuples = code_.family() == Family::python || code_.family() == Family::rust;
    for (std::size_t at = 0; at < tokens.size();) {
      const std::size_t end = has_tuples ? tokens.size() : find_outside_brackets(tokens, {","}, at);
      add(with_compound_assignment({tokens.data() + at, tokens.data() + end}), role, place);
      at = end + 1;
    }
  }

  void add_compound(const syntax::Statement& statement, const NormalStatement& place) {
    Tokens header = tokens_of(statement);
    if (const auto name = function_name(header)) {
      return add_all(statement.body,
                     add(std::move(header), Role::fixed, in_new_function(*name, place)));
    }
    if (header.empty() || !header[0].is({"if", "elif", "while", "for"})) {
      return add_all(statement.body, add(std::move(header), Role::header, place));
    }
    Token keyword = header[0];
    Tokens rest = without_outer_brackets({header.begin() + 1, header.end()});
    if (is_never_true(rest)) return;

    auto loop = keyword.is({"for"}) ? parts_of_loop(rest, code_.family()) : std::nullopt;
    if (loop) {
      add_simple(loop->start, Role::simple, place);
      keyword.text = "while";
      rest = loop->condition;
    }
    rest.insert(rest.begin(), keyword);
    // Without a body, it is there for what its condition calls.
    const bool acts = statement.body.empty() && find_outside_brackets(rest, {"("}) < rest.size();
    const NormalStatement inside = add(std::move(rest), acts ? Role::fixed : Role::header, place);
    add_all(statement.body, inside);
    if (!loop) return;
    for (Token& token : loop->step) token.line = form_.statements.back().tokens.back().line;
    add_simple(loop->step, Role::simple, inside);
  }

  NormalForm& form_;
  const syntax::Code& code_;
};

}  // namespace

void NormalForm::add_file(std::size_t file, std::string_view source, Family family) {
  const syntax::Code code{source, family};
  Rewriter{*this, code}.add_all(syntax::statements_of(code), {.file = file});
}

std::size_t find_outside_brackets(const Tokens& tokens, syntax::Spellings choices,
                                  std::size_t from) {
  std::size_t depth = 0;
  for (std::size_t at = from; at < tokens.size(); ++at) {
    const Token& token = tokens[at];
    if (token.kind != Token::Kind::symbol) continue;
    if (depth == 0 && token.is(choices)) return at;
    if (token.is({"(", "[", "{"})) ++depth;
    if (depth > 0 && token.is({")", "]", "}"})) --depth;
  }
  return tokens.size();
}

}  // namespace judge::similarity
