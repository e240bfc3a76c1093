#pragma once

#include <string>
#include <vector>

#include "model/verdict.hpp"

namespace judge::report {

// How text for a terminal is drawn.
struct Style {
  bool colour = false;
  bool unicode = true;
  std::size_t width = 100;
};

// A colour or a weight of text. `marked` highlights the place where an output is wrong.
enum class Colour { plain, bold, dim, red, green, yellow, cyan, marked };

Colour colour_of(Verdict verdict);

// These return text without colour.

// "✓" for Colour::green, "✗" for Colour::red, "-" for Colour::dim and "!" for any other.
std::string symbol_of(const Style& style, Colour colour);
std::string verdict_label(const Style& style, Verdict verdict);  // "✓ AC", "✗ WA"
// Joins the parts that are not empty, with " · " between them.
std::string join_with_dots(const Style& style, std::vector<std::string> parts);

}  // namespace judge::report
