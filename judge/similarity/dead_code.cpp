#include "similarity/dead_code.hpp"

#include <algorithm>
#include <tuple>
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

bool is_name(const Token& token) { return token.kind == Token::Kind::word; }

// The variables that a statement declares or sets, if that is all it does.
std::vector<std::string_view> variables_set_by(const Tokens& tokens) {
  // Two names in a row are a type and a variable, as in "java.util.List a" or "vector a(n)".
  const auto type = std::ranges::find_if(tokens, [](const Token& token) {
    return !is_name(token) && !token.is({".", "::"});
  });
  if (type - tokens.begin() >= 2 && is_name(type[-1]) && is_name(type[-2])) return {type[-1].text};

  const std::size_t end = find_outside_brackets(
      tokens, {"=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=", ":", "[", "{"});
  const bool assigns = find_outside_brackets(tokens, {"="}) < tokens.size();
  if (!assigns && tokens.back().is({")"}) && (end == tokens.size() || tokens[end].is({"["}))) {
    return {};  // It is a call.
  }
  std::vector<std::string_view> names;
  for (std::size_t at = 0; at < end; ++at) {
    if (is_name(tokens[at])) {
      if (at + 1 == end || tokens[at + 1].is({",", ")"})) names.push_back(tokens[at].text);
    } else if (!tokens[at].is({"*", "&", ",", "(", ")"})) {
      return {};
    }
  }
  return names;
}

// As "int x", "(void) x", "x = x", "x += 0", "assert True" or a docstring.
bool does_nothing(const Tokens& tokens) {
  if (tokens.size() == 1 && is_name(tokens[0])) return true;
  if (tokens.size() == 3) {
    const auto& [left, sign, right] = std::tie(tokens[0], tokens[1], tokens[2]);
    if (sign.is({"="})) return left.text == right.text;
    if (sign.is({"+=", "-="})) return right.is({"0"});
    if (sign.is({"*=", "/="})) return right.is({"1"});
    if (left.is({"("}) && sign.is({")"})) return true;
  }
  return std::ranges::none_of(tokens, [](const Token& token) {
    const bool is_keyword = token.kind == Token::Kind::symbol && is_letter(token.text[0]);
    return is_name(token) ||
           (is_keyword && !token.is({"assert", "while", "True", "None", "false"}));
  });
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
    const auto variables = variables_set_by(statement.tokens);
    if (variables.empty()) marker.mark(index);
    for (const std::string_view name : variables) marker.mark_if_mentioned(index, name);
  }
  auto live = marker.finish([&](std::size_t index) {
    marker.mention_all(form.statements[index].tokens);
    marker.mark(form.statements[index].parent);
  });
  if (std::ranges::count(live, true) == 0) live.flip();
  return live;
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
  return marker.finish([&](std::size_t index) {
    for (const Tokens* tokens : bodies[index]) marker.mention_all(*tokens);
  });
}

}  // namespace judge::similarity
