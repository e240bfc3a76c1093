#include "toolchain/java_source.hpp"

#include <algorithm>
#include <tuple>
#include <utility>
#include <vector>

#include "support/text.hpp"

namespace judge::toolchain {
namespace {

using JavaTokens = std::vector<std::string_view>;

// Class files are named for their classes, and a file's name has at most 255 bytes.
constexpr std::size_t longest_class_name = 200;

bool is_java_name_part(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || c == '$' || (c & 0x80) != 0;
}

std::size_t length_through(std::string_view text, std::size_t from, std::string_view end) {
  const auto at = text.find(end, from);
  return at == std::string_view::npos ? text.size() : at + end.size();
}

std::size_t literal_length(std::string_view text) {
  const std::string_view quote = text.substr(0, text.starts_with(R"(""")") ? 3 : 1);
  for (std::size_t at = quote.size(); at < text.size(); at += text[at] == '\\' ? 2 : 1) {
    if (text.substr(at).starts_with(quote)) return at + quote.size();
    if (text[at] == '\n' && quote.size() == 1) return at;
  }
  return text.size();
}

// Names and single marks, without comments and literals.
JavaTokens java_tokens(std::string_view text) {
  JavaTokens tokens;
  while (!text.empty()) {
    std::size_t length = 1;
    if (text.starts_with("//")) {
      length = length_through(text, 2, "\n");
    } else if (text.starts_with("/*")) {
      length = length_through(text, 2, "*/");
    } else if (text[0] == '"' || text[0] == '\'') {
      length = literal_length(text);
    } else if (!is_space(text[0])) {
      if (is_java_name_part(text[0])) {
        while (length < text.size() && is_java_name_part(text[length])) ++length;
      }
      tokens.push_back(text.substr(0, length));
    }
    text.remove_prefix(length);
  }
  return tokens;
}

struct JavaType {
  std::string name;  // "Outer$Inner"
  std::size_t body_depth = 0;
  bool is_public = false;  // And at the top level.
  bool has_main = false;
  bool main_takes_strings = false;
};

struct JavaOutline {
  std::string package;  // With a final dot.
  std::vector<JavaType> types;
};

JavaOutline outline_of(const JavaTokens& tokens) {
  const auto token = [&](std::size_t at) { return at < tokens.size() ? tokens[at] : " "; };
  const auto declares_type = [&](std::size_t at) {
    if (token(at - 1) == "." || !is_java_name_part(token(at + 1)[0])) return false;
    if (token(at) == "record") return token(at + 2) == "(" || token(at + 2) == "<";
    return token(at) == "class" || token(at) == "interface" || token(at) == "enum";
  };

  JavaOutline outline;
  std::vector<std::size_t> open;  // The types whose bodies enclose this place.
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
  const JavaOutline outline = outline_of(java_tokens(text));
  if (outline.types.empty()) return {"Main", "Main"};
  const auto named = std::ranges::find_if(outline.types, &JavaType::is_public);
  const auto started = std::ranges::max_element(outline.types, {}, [](const JavaType& type) {
    return std::tuple{type.main_takes_strings, type.has_main, type.is_public, type.name == "Main"};
  });
  return {named == outline.types.end() ? "Main" : named->name, outline.package + started->name};
}

}  // namespace judge::toolchain
