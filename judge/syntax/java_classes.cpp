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

// In rising order of the claim to be started.
enum class Main { none, without_arguments, with_arguments, classic };

struct JavaType {
  std::string name;  // "Outer$Inner"
  std::size_t body_depth = 0;
  bool is_public = false;  // Only a top-level type counts as public here.
  bool is_abstract = false;
  Main main = Main::none;
};

struct JavaOutline {
  std::string package;  // With a final dot.
  std::vector<JavaType> types;
  bool has_main = false;
  bool is_compact = false;  // Its main is outside every class, which Java 25 allows.
};

// Whether `word` is among the modifiers of the declaration that the token `at` is part of.
bool has_modifier(const std::vector<Token>& tokens, std::size_t at, std::string_view word) {
  for (; at > 0 &&
         !tokens[at - 1].is({";", "{", "}", "void", "class", "interface", "enum", "record"});
       --at) {
    if (tokens[at - 1].text == word) return true;
  }
  return false;
}

// Which kind of main the method `void main(` at `at` is. Any other overload is none.
Main main_at(const std::vector<Token>& tokens, std::size_t at, const JavaType& type) {
  const bool is_static = has_modifier(tokens, at, "static");
  if (has_modifier(tokens, at, "private") || (type.is_abstract && !is_static)) return Main::none;
  const auto first = tokens.begin() + static_cast<std::ptrdiff_t>(at) + 3;
  const auto last = std::find_if(first, tokens.end(), [](const Token& token) {
    return token.is({")", "void"});
  });
  if (first == last) return Main::without_arguments;
  const auto has = [&](Spellings words) {
    return std::any_of(first, last, [&](const Token& token) { return token.is(words); });
  };
  if (!has({"String"}) || !has({"[", "...", "."}) || has({","})) return Main::none;
  return is_static && has_modifier(tokens, at, "public") ? Main::classic : Main::with_arguments;
}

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
      outline.types.push_back({std::move(name), depth + 1, std::exchange(saw_public, false),
                               token(at) == "interface" || has_modifier(tokens, at, "abstract")});
    } else if (token(at) == "void" && token(at + 1) == "main" && token(at + 2) == "(") {
      outline.has_main = true;
      if (depth == 0) outline.is_compact = true;
      if (!in_body) continue;
      JavaType& type = outline.types[open.back()];
      type.main = std::max(type.main, main_at(tokens, at, type));
    }
  }
  return outline;
}

// The class of a compact file is named after the file, and no class in it may have the same name.
JavaNames names_of_compact_file(const JavaOutline& outline) {
  const bool taken = std::ranges::any_of(outline.types, [](const JavaType& type) {
    return type.name == "Main" || type.name.ends_with("$Main");
  });
  const std::string name = taken ? "CompactMain" : "Main";
  return {name, name};
}

}  // namespace

JavaNames java_names(std::string_view text) {
  const JavaOutline outline = outline_of(scan(text, Family::java));
  if (outline.is_compact || outline.types.empty()) return names_of_compact_file(outline);
  const auto named = std::ranges::find_if(outline.types, &JavaType::is_public);
  const auto started = std::ranges::max_element(outline.types, {}, [](const JavaType& type) {
    return std::tuple{type.main, !type.is_abstract, type.is_public, type.name == "Main"};
  });
  return {named == outline.types.end() ? "Main" : named->name, outline.package + started->name,
          outline.has_main && started->main != Main::classic, named != outline.types.end(),
          outline.package};
}

std::vector<std::string> declared_classes(std::string_view text) {
  const JavaOutline outline = outline_of(scan(text, Family::java));
  std::vector<std::string> names;
  names.reserve(outline.types.size());
  for (const JavaType& type : outline.types) names.push_back(outline.package + type.name);
  return names;
}

}  // namespace judge::syntax
