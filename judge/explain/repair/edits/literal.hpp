#pragma once

#include <optional>
#include <string>
#include <vector>

#include "syntax/code.hpp"

namespace judge::explain {

// A string literal, as the texts that it prints and the fields between them, such as "%d" or "{n}".
struct StringLiteral {
  enum class Style { plain, percent, braces };

  std::string prefix{};  // Python's "f", or empty.
  char quote = '"';
  Style style = Style::plain;
  std::vector<std::string> texts{};  // Without escapes. There is one more than there are fields.
  std::vector<std::string> fields{};

  [[nodiscard]] std::string spelling() const;
  [[nodiscard]] std::string all_text() const;
};

// Nothing for a literal that is raw, has several lines or has a numeric escape.
std::optional<StringLiteral> read_literal(const syntax::Code& code, std::size_t token);

// The field changed to print numbers as `example` is written, such as "07" or "2.50".
std::string field_like(const std::string& field, std::string_view example);

}  // namespace judge::explain
