#include "similarity/dead_code.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "support/text.hpp"

namespace judge::similarity {
namespace {

using syntax::Token;

// Marks items, and with each one those that wait for a name which it mentions.
class Marker {
 public:
  explicit Marker(std::size_t items) : marked_(items) {}

  void mark_if_mentioned(std::size_t item, std::string_view name) {
    waiting_[name].push_back(item);
  }
  void mark(std::size_t item) {
    if (item == no_index || marked_[item]) return;
    marked_[item] = true;
    to_visit_.push_back(item);
  }

  void mention_all(const Tokens& tokens) {
    for (const Token& token : tokens) {
      if (token.kind == Token::Kind::word) mention(token.text);
      // Python's and Rust's format strings name variables.
      if (token.kind != Token::Kind::string || !contains(token.text, "{")) continue;
      for (const Token& part : syntax::scan(token.text, syntax::Family::other)) mention(part.text);
    }
  }

  template <typename Visit>
  std::vector<bool> finish(const Visit& visit) {
    while (!to_visit_.empty()) {
      const std::size_t item = to_visit_.back();
      to_visit_.pop_back();
      visit(item);
    }
    return marked_;
  }

 private:
  void mention(std::string_view name) {
    const auto found = waiting_.find(name);
    if (found == waiting_.end()) return;
    for (const std::size_t item : std::exchange(found->second, {})) mark(item);
  }

  std::vector<bool> marked_;
  std::vector<std::size_t> to_visit_;
  std::unordered_map<std::string_view, std::vector<std::size_t>> waiting_;
};

// The variable that a statement declares or sets, if that is all it does. Otherwise it is empty.
std::string_view variable_set_by(const Tokens& tokens) {
  const std::size_t end = find_outside_brackets(
      tokens, {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ":", "["});
  if (end == 0 || tokens[end - 1].kind != Token::Kind::word) return {};
  const bool sets_an_element = end < tokens.size() && tokens[end].is({"["});
  if (sets_an_element && tokens.back().is({")"}) &&
      find_outside_brackets(tokens, {"="}) == tokens.size()) {
    return {};  // It calls a method of the element.
  }
  // Before the name there may be a type, such as "map<a, b>&".
  bool has_type_arguments = false;
  for (std::size_t at = 0; at < end; ++at) {
    const Token& token = tokens[at];
    has_type_arguments = has_type_arguments || token.is({"<"});
    const bool may_be_type = token.kind == Token::Kind::word ||
                             token.is({"<", ">", "*", "&", "::"}) ||
                             (has_type_arguments && token.is({">>"}));
    if (!may_be_type) return {};
  }
  return tokens[end - 1].text;
}

// As "(void) x", "x = x" or a docstring.
bool does_nothing(const Tokens& tokens) {
  if (tokens.size() == 3 && tokens[1].is({"="})) return tokens[0].text == tokens[2].text;
  const auto value = std::ranges::find_if(tokens, [](auto& token) {
    return !token.is({"(", ")"});
  });
  return tokens.end() - value <= 1 && (value == tokens.end() || value->kind != Token::Kind::symbol);
}

// A program or a library calls these without naming them.
bool is_entry_point(std::string_view name) {
  return name.empty() || name == "main" || name == "run" || name.starts_with("__");
}

}  // namespace

std::vector<bool> live_statements(const NormalForm& form) {
  using Role = NormalStatement::Role;
  Marker marker{form.statements.size()};
  for (std::size_t index = 0; index < form.statements.size(); ++index) {
    const NormalStatement& statement = form.statements[index];
    if (statement.role == Role::fixed) marker.mark(index);
    if (statement.role != Role::simple || does_nothing(statement.tokens)) continue;
    const std::string_view variable = variable_set_by(statement.tokens);
    if (variable.empty()) {
      marker.mark(index);
    } else {
      marker.mark_if_mentioned(index, variable);
    }
  }
  return marker.finish([&](std::size_t index) {
    marker.mention_all(form.statements[index].tokens);
    marker.mark(form.statements[index].parent);
  });
}

std::vector<bool> called_functions(const NormalForm& form) {
  Marker marker{form.functions.size()};
  for (std::size_t index = 0; index < form.functions.size(); ++index) {
    marker.mark_if_mentioned(index, form.functions[index]);
    if (is_entry_point(form.functions[index])) marker.mark(index);
  }
  std::vector<std::vector<const Tokens*>> bodies(form.functions.size());
  for (const NormalStatement& statement : form.statements) {
    if (statement.function != no_index) {
      bodies[statement.function].push_back(&statement.tokens);
    } else if (!statement.tokens[0].is({"class", "struct"})) {
      marker.mention_all(statement.tokens);
    }
  }
  auto called = marker.finish([&](std::size_t index) {
    for (const Tokens* tokens : bodies[index]) marker.mention_all(*tokens);
  });
  if (std::ranges::count(form.functions, "main") == 0) called.assign(called.size(), true);
  return called;
}

}  // namespace judge::similarity
