#include "report/common/style.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace judge::report {

Colour colour_of(Verdict verdict) {
  if (verdict == Verdict::accepted) return Colour::green;
  if (verdict == Verdict::skipped) return Colour::dim;
  if (verdict == Verdict::judge_error || verdict == Verdict::missing) return Colour::yellow;
  return Colour::red;
}

std::string symbol_of(const Style& style, Colour colour) {
  if (colour == Colour::green) return style.unicode ? "✓" : "+";
  if (colour == Colour::red) return style.unicode ? "✗" : "x";
  return colour == Colour::dim ? "-" : "!";
}

std::string verdict_label(const Style& style, Verdict verdict) {
  return fmt::format("{} {}", symbol_of(style, colour_of(verdict)), code_of(verdict));
}

std::string join_with_dots(const Style& style, std::vector<std::string> parts) {
  std::erase(parts, "");
  return join(parts, style.unicode ? " · " : " | ");
}

}  // namespace judge::report
