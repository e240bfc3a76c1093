#include "syntax/c_declarations.hpp"

#include <string>
#include <vector>

namespace judge::syntax {
namespace {

class DeclarationReader {
 public:
  DeclarationReader(const Code& code, Outline& outline) : code_{code}, outline_{outline} {}

  void read() {
    for (; at_ < code_.size(); ++at_) {
      const Token& token = code_[at_];
      if (token.is({"template"}) && code_[at_ + 1].is({"<"})) {
        skip_template_parameters();
      } else if (token.is({"{"})) {
        open_brace();
      } else if (token.is({"}"})) {
        if (scopes_.size() > 1) scopes_.pop_back();
        statement_ = {};
      } else if (token.is({";"})) {
        end_statement();
      } else if (!statement_.has_value) {
        read_head(token);
      }
    }
  }

 private:
  struct Scope {
    std::string name{};
    bool is_class = false;
    bool is_private = false;  // It is in a namespace without a name.
  };
  struct Statement {
    std::string function{};
    std::vector<std::string> variables{};
    std::string type{};  // The name after `class` or `struct`.
    bool is_namespace = false;
    bool is_static = false;
    bool is_extern = false;
    bool is_alias = false;
    bool has_value = false;  // An `=` has been seen, and the rest is an expression.
  };

  void skip_template_parameters() {
    int depth = 0;
    do {
      const Token& token = code_[++at_];
      depth += (token.is({"<"}) ? 1 : 0) - (token.is({">"}) ? 1 : 0) - (token.is({">>"}) ? 2 : 0);
    } while (depth > 0 && at_ < code_.size() && !code_[at_ + 1].is({"{", ";"}));
  }

  // The class or namespace of the name at `index`, with its "::".
  [[nodiscard]] std::string qualifier(std::size_t index) const {
    if (code_[index - 1].is({"~"})) --index;
    if (code_[index - 1].is({"::"})) {
      std::size_t owner = index - 2;
      constexpr std::size_t longest_arguments = 32;
      if (code_[owner].is({">"})) {
        while (index - owner < longest_arguments && !code_[owner + 1].is({"<"})) --owner;
      }
      return std::string{code_[owner].text} + "::";
    }
    return scopes_.back().name.empty() ? "" : scopes_.back().name + "::";
  }

  [[nodiscard]] std::string name_at(std::size_t index) const {
    return qualifier(index) + (code_[index - 1].is({"~"}) ? "~" : "") +
           std::string{code_[index].text};
  }

  void read_head(const Token& token) {
    Statement& now = statement_;
    now.is_namespace = now.is_namespace || token.is({"namespace"});
    now.is_static = now.is_static || token.is({"static"});
    now.is_extern = now.is_extern || token.is({"extern"});
    now.is_alias = now.is_alias || token.is({"using", "typedef", "static_assert"});
    now.has_value = token.is({"="});
    const bool is_word = token.kind == Token::Kind::word;
    if (token.is({"operator"}) && now.function.empty()) {
      now.function = name_at(at_) + std::string{code_[at_ + 1].text};
      ++at_;
      if (code_[at_].is({"("})) ++at_;
    } else if (is_word && code_[at_ - 1].is({"class", "struct", "union", "enum"})) {
      if (now.type.empty() && !token.is({"class"})) now.type = token.text;
    } else if (is_word && code_[at_ + 1].is({"("}) && now.function.empty()) {
      if (!token.is({"__attribute__", "alignas", "decltype"})) now.function = name_at(at_);
    } else if (is_word && code_[at_ + 1].is({"=", ";", ",", "["})) {
      now.variables.push_back(name_at(at_));
    } else if (token.is({"(", "["})) {
      at_ = code_.partner(at_);
    }
  }

  void define(const std::string& name) {
    outline_.defined.insert(name);
    const Scope& scope = scopes_.back();
    if (!statement_.is_static && !scope.is_class && !scope.is_private) {
      outline_.exported.insert(name);
    }
  }

  void open_brace() {
    const Token& before = code_[at_ - 1];
    Scope inner = scopes_.back();
    if (statement_.is_namespace) {
      inner.is_private = inner.is_private || before.is({"namespace"});
      if (!before.is({"namespace"})) inner.name = before.text;
      scopes_.push_back(inner);
    } else if (statement_.is_extern && before.is_literal()) {
      scopes_.push_back(inner);
    } else if (statement_.has_value) {
      at_ = code_.partner(at_);
      return;
    } else if (!statement_.function.empty()) {
      define(statement_.function);
      at_ = code_.partner(at_);
    } else if (!statement_.type.empty()) {
      outline_.defined.insert(statement_.type);
      scopes_.push_back({statement_.type, true, inner.is_private});
    } else {
      at_ = code_.partner(at_);
    }
    statement_ = {};
  }

  void end_statement() {
    const Statement& now = statement_;
    const bool in_class = scopes_.back().is_class;
    const bool is_function = !now.function.empty();
    // A function's value is that of `= default`, `= delete` or `= 0`.
    const bool only_declares =
        !now.has_value && (is_function || (in_class ? now.is_static : now.is_extern));
    for (const std::string& name : is_function ? std::vector{now.function} : now.variables) {
      if (now.is_alias) break;
      if (only_declares) {
        outline_.declared.insert(name);
      } else if (is_function || !in_class) {
        define(name);
      }
    }
    statement_ = {};
  }

  const Code& code_;
  Outline& outline_;
  std::size_t at_ = 0;
  std::vector<Scope> scopes_{1};
  Statement statement_;
};

}  // namespace

void add_c_declarations(const Code& code, Outline& outline) {
  DeclarationReader{code, outline}.read();
}

}  // namespace judge::syntax
