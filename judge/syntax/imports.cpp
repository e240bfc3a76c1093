#include "syntax/imports.hpp"

#include <algorithm>
#include <string>

#include "support/text.hpp"

namespace judge::syntax {
namespace {

// Visual Studio's users start most files with these lines, which mean nothing to GCC.
bool is_for_visual_studio(const std::vector<Token>& directive) {
  if (directive.size() < 2 || std::ranges::any_of(directive, &Token::is_literal)) return false;
  return (directive[0].is({"define"}) && directive[1].text.starts_with("_CRT_")) ||
         (directive[0].is({"pragma"}) && directive[1].is({"warning"}));
}

// The offset of the first backslash that joins two lines, or of the trigraph for a backslash. The
// compiler and the scanner may disagree about where comments end after it.
std::size_t first_line_splice(std::string_view source) {
  const std::size_t trigraph = source.find("?\?/");
  for (const std::string_view line : split_lines(source.substr(0, trigraph))) {
    if (trim(line).ends_with('\\')) return static_cast<std::size_t>(line.data() - source.data());
  }
  return trigraph;
}

}  // namespace

std::optional<std::string_view> included_name(const Token& token) {
  if (token.kind != Token::Kind::directive) return std::nullopt;
  const auto words = scan_directive(token);
  if (words.size() < 2 || !words[0].is({"include", "include_next"})) return std::nullopt;
  if (!words[1].is({"<"}) && !words[1].text.starts_with('"')) return std::nullopt;
  const std::string_view name = token.text.substr(words[1].offset - token.offset + 1);
  return name.substr(0, name.find_first_of("\">"));
}

std::vector<std::string_view> leading_includes(std::string_view source) {
  const std::size_t splice = first_line_splice(source);
  std::vector<std::string_view> names;
  for (const Token& token : scan(source, Family::cpp)) {
    if (token.kind != Token::Kind::directive || token.end() > splice) break;
    const auto words = scan_directive(token);
    if (is_for_visual_studio(words)) continue;
    const auto name = included_name(token);
    if (!name || !words[0].is({"include"}) || !words[1].is({"<"})) break;
    const bool ends_after_name =
        words.back().is({">"}) && words.back().offset == words[1].end() + name->size();
    if (!ends_after_name) break;
    names.push_back(*name);
  }
  return names;
}

std::vector<std::string_view> possible_modules(std::string_view source) {
  std::vector<std::string_view> names;
  for (const Token& token : scan(source, Family::other)) {
    if (token.kind == Token::Kind::word) names.push_back(token.text);
  }
  return names;
}

std::vector<std::string_view> possible_paths(std::string_view source) {
  std::vector<std::string_view> paths;
  for (const Token& token : scan(source, Family::other)) {
    if (!token.is({"\"", "'"})) continue;
    const std::size_t close = source.find_first_of(std::string{token.text} + "\n", token.end());
    if (close == std::string_view::npos || source[close] == '\n') continue;
    paths.push_back(source.substr(token.end(), close - token.end()));
  }
  return paths;
}

}  // namespace judge::syntax
