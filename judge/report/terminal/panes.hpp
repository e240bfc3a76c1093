#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/common/pane.hpp"

namespace judge::report {

// Draws the panes side by side as far as they fit, and the rest below them.
std::string draw_panes(const Style& style, const std::vector<Pane>& panes);
// The largest pane that fits the style's width, with its line numbers.
PaneSize pane_size_for(const Style& style, std::size_t lines = 12);

// Shows a user's text under the title `label`, with invisible bytes made visible. A text that is
// too long or too wide is cut, and an ellipsis shows where.
std::string text_block(const Style& style, std::string_view label, std::string_view text,
                       std::size_t max_lines = 12);

}  // namespace judge::report
