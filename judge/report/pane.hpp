#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"
#include "report/formats.hpp"
#include "report/paint.hpp"

namespace judge::report {

// The part of a text that is worth showing, with every byte made visible. Each format draws
// the same panes in its own way.
struct Pane {
  struct Line {
    std::uint64_t number = 0;
    std::string before{};
    std::string marked{};  // Where it differs.
    std::string after{};
  };

  std::string title{};
  std::vector<Line> lines{};
  std::string footer{};  // Says that the text is empty, or that some is left out.
  bool numbered = false;
  Ink ink = Ink::dim;  // Of the title.
};

struct Window {
  std::size_t lines = 12;
  std::size_t columns = 70;
  bool unicode = true;
};

Excerpt whole(std::string_view text);
Pane make_pane(std::string title, const Excerpt& text, const Window& window,
               const std::optional<TextPosition>& mark = {});

// Input, expected output, output and standard error, as far as there are any.
std::vector<Pane> panes_of(const Evidence& evidence, const Window& window);
std::vector<Pane> panes_of(const Counterexample& example, const Window& window);

// For a terminal: side by side as far as they fit.
std::string draw_panes(const Style& style, const std::vector<Pane>& panes);
// The window whose panes fit the style's width, line numbers included.
Window window_for(const Style& style, std::size_t lines = 12);

// Printable text cut to a number of terminal columns, with an ellipsis where it was cut.
std::string shorten(std::string_view text, std::size_t columns, bool unicode);

}  // namespace judge::report
