#pragma once

#include <string_view>

#include "report/formats.hpp"
#include "support/progress.hpp"

namespace judge::cli {

// For standard output: colour only on a terminal and without NO_COLOR.
report::Style output_style();

// Both take the progress bar away first. Users' text in `text` must already be escaped.
void print(std::string_view text);
void print_error(std::string_view text);

// Draws a bar on standard error if that is a terminal and the work has gone on for a moment.
void show_progress(std::string_view step, std::size_t done, std::size_t total);

}  // namespace judge::cli
