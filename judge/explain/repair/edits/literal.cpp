#include "explain/repair/edits/literal.hpp"

#include <fmt/core.h>

#include "support/text.hpp"

namespace judge::explain {
namespace {

using Style = StringLiteral::Style;

Style style_of(const syntax::Code& code, std::size_t token) {
  if (code.family() == syntax::Family::python) {
    const bool is_formatted = code[token + 1].is({"."}) && code[token + 2].is({"format"});
    if (is_formatted || code[token].text.starts_with('f')) return Style::braces;
    return code[token + 1].is({"%"}) ? Style::percent : Style::plain;
  }
  const std::size_t open = code.enclosing(token);
  const auto function = code[open - 1].text;
  const bool takes_format =
      function.ends_with("printf") || function.ends_with("scanf") || function == "format";
  const bool is_format = token == open + (function == "fprintf" || function == "fscanf" ? 3 : 1);
  return takes_format && is_format ? Style::percent : Style::plain;
}

// The length of the field that the text starts with, or 0.
std::size_t field_length(std::string_view text, Style style) {
  if (style == Style::braces && text.starts_with('{')) return text.find('}') + 1;
  if (style != Style::percent || !text.starts_with('%')) return 0;
  const auto last = text.find_first_not_of("-+ #*.,0123456789hlLz", 1);
  if (last == std::string_view::npos) return 0;
  if (text[last] == '[') return text.find(']', last + 2) + 1;
  return is_letter(text[last]) ? last + 1 : 0;
}

}  // namespace

std::optional<StringLiteral> read_literal(const syntax::Code& code, std::size_t token) {
  std::string_view rest = code[token].text;
  if (!code[token].is_literal()) return std::nullopt;
  StringLiteral literal{.style = style_of(code, token), .texts = {""}};
  if (rest.starts_with('f')) {
    literal.prefix = "f";
    rest.remove_prefix(1);
  }
  if (rest.size() < 2 || rest.front() != rest.back() || !contains("\"'", rest.substr(0, 1)) ||
      (rest.size() > 2 && rest[1] == rest[0]) || contains(rest, "\n")) {
    return std::nullopt;
  }
  literal.quote = rest.front();
  rest = rest.substr(1, rest.size() - 2);
  while (!rest.empty()) {
    std::size_t taken = 2;
    if (rest.size() > 1 && rest[0] == '\\') {
      if (is_digit(rest[1]) || contains("xuUNabfv", rest.substr(1, 1))) return std::nullopt;
      literal.texts.back() += rest[1] == 'n'   ? '\n'
                              : rest[1] == 't' ? '\t'
                              : rest[1] == 'r' ? '\r'
                                               : rest[1];
    } else if (literal.style == Style::percent && rest.starts_with("%n")) {
      literal.texts.back() += '\n';
    } else if (literal.style == Style::percent
                   ? rest.starts_with("%%")
                   : literal.style == Style::braces &&
                         (rest.starts_with("{{") || rest.starts_with("}}"))) {
      literal.texts.back() += rest[0];
    } else if ((taken = field_length(rest, literal.style)) > 0) {
      literal.fields.emplace_back(rest.substr(0, taken));
      literal.texts.emplace_back();
    } else {
      taken = 1;
      literal.texts.back() += rest[0];
    }
    rest.remove_prefix(taken);
  }
  return literal;
}

std::string StringLiteral::spelling() const {
  std::string text = prefix + quote;
  for (std::size_t index = 0; index < texts.size(); ++index) {
    if (index > 0) text += fields[index - 1];
    for (const char c : texts[index]) {
      if (c == '\n' || c == '\t' || c == '\r') {
        text += c == '\n' ? "\\n" : c == '\t' ? "\\t" : "\\r";
        continue;
      }
      if (c == '\\' || c == quote) text += '\\';
      if (style == Style::percent ? c == '%' : style == Style::braces && (c == '{' || c == '}'))
        text += c;
      text += c;
    }
  }
  return text + quote;
}

std::string StringLiteral::all_text() const { return join(texts, ""); }

std::string field_like(const std::string& field, std::string_view example) {
  const auto point = example.find('.');
  const bool has_fraction = point != std::string_view::npos;
  const std::size_t decimals = has_fraction ? example.size() - point - 1 : 0;
  const bool is_padded = !has_fraction && example.size() > 1 && example.front() == '0';
  if (field.starts_with('{')) {
    const auto name = field.substr(0, field.find_first_of(":}"));
    if (has_fraction) return fmt::format("{}:.{}f}}", name, decimals);
    return is_padded ? fmt::format("{}:0{}}}", name, example.size()) : name + "}";
  }
  const std::string type = field.substr(field.find_first_not_of("%-+ #*.,0123456789"));
  if (contains("feg", std::string_view{&field.back(), 1})) {
    const auto fixed = type.substr(0, type.size() - 1) + "f";
    return decimals == 6 ? "%" + fixed : fmt::format("%.{}{}", decimals, fixed);
  }
  if (!contains("diu", std::string_view{&field.back(), 1})) return field;
  if (has_fraction) return fmt::format("%.{}f", decimals);
  return is_padded ? fmt::format("%0{}{}", example.size(), type) : "%" + type;
}

}  // namespace judge::explain
