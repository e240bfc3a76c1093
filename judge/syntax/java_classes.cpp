#include "syntax/java_classes.hpp"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "syntax/scanner.hpp"

namespace judge::syntax {
namespace {

// Class files are named for their classes, and a file's name has at most 255 bytes.
constexpr std::size_t longest_class_name = 200;

struct JavaType {
  std::string name;  // "Outer$Inner"
  std::size_t body_depth = 0;
  bool is_public = false;  // Only a top-level type counts as public here.
  bool has_main = false;
  bool main_takes_strings = false;
};

struct JavaOutline {
  std::string package;  // With a final dot.
  std::vector<JavaType> types;
};

JavaOutline outline_of(const std::vector<Token>& tokens) {
  const auto token = [&](std::size_t at) { return at < tokens.size() ? tokens[at].text : ""; };
  const auto declares_type = [&](std::size_t at) {
    const bool name_follows = at + 1 < tokens.size() && tokens[at + 1].kind == Token::Kind::word;
    if (token(at - 1) == "." || !name_follows) return false;
    if (token(at) == "record") return token(at + 2) == "(" || token(at + 2) == "<";
    return token(at) == "class" || token(at) == "interface" || token(at) == "enum";
  };

  JavaOutline outline;
  std::vector<std::size_t> open;  // Indexes of the types whose bodies enclose this token.
  std::size_t depth = 0;
  bool saw_public = false;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    const bool in_body = !open.empty() && outline.types[open.back()].body_depth == depth;
    if (token(at) == "{") {
      ++depth;
    } else if (token(at) == "}" && depth > 0) {
      if (in_body) open.pop_back();
      --depth;
    } else if (depth == 0 && token(at) == "package") {
      for (++at; at < tokens.size() && token(at) != ";"; ++at) outline.package += token(at);
      outline.package += '.';
    } else if (depth == 0 && token(at) == "public") {
      saw_public = true;
    } else if ((depth == 0 || in_body) && declares_type(at)) {
      std::string name = in_body ? outline.types[open.back()].name + "$" : "";
      name += token(at + 1);
      if (name.size() > longest_class_name) continue;
      open.push_back(outline.types.size());
      outline.types.push_back({std::move(name), depth + 1, std::exchange(saw_public, false)});
    } else if (in_body && token(at) == "void" && token(at + 1) == "main" && token(at + 2) == "(") {
      JavaType& type = outline.types[open.back()];
      type.has_main = true;
      if (token(at + 3) != ")") type.main_takes_strings = true;
    }
  }
  return outline;
}

}  // namespace

JavaNames java_names(std::string_view text) {
  const JavaOutline outline = outline_of(scan(text, Family::java));
  if (outline.types.empty()) return {"Main", "Main"};
  const auto named = std::ranges::find_if(outline.types, &JavaType::is_public);
  const auto started = std::ranges::max_element(outline.types, {}, [](const JavaType& type) {
    return std::tuple{type.main_takes_strings, type.has_main, type.is_public, type.name == "Main"};
  });
  return {named == outline.types.end() ? "Main" : named->name, outline.package + started->name};
}

}  // namespace judge::syntax
