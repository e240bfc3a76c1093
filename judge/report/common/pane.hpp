#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"
#include "report/common/style.hpp"

namespace judge::report {

// The part of a text that is worth showing, with every byte made visible. Each format draws
// the same panes in its own way.
struct Pane {
  struct Line {
    std::uint64_t number = 0;
    std::string before{};
    std::string marked{};  // The part that differs from the other text.
    std::string after{};
  };

  std::string title{};
  std::vector<Line> lines{};
  std::string footer{};  // Says that the text is empty, or that some is left out.
  bool numbered = false;
  Colour colour = Colour::dim;  // Of the title.
  bool cut = false;             // Some lines, or the end of one, are left out.
};

// The most that a pane may show, and whether it may use Unicode symbols.
struct PaneSize {
  std::size_t lines = 12;
  std::size_t columns = 70;
  bool unicode = true;
};

Excerpt whole_excerpt(std::string_view text);
// Shows the lines around `mark`, or without a mark, the first lines.
Pane make_pane(std::string title, const Excerpt& text, const PaneSize& size,
               const std::optional<TextPosition>& mark = {});

// Cuts printable text to a number of terminal columns, with an ellipsis where it was cut.
std::string shorten(std::string_view text, std::size_t columns, bool unicode);

}  // namespace judge::report
