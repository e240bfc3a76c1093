#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/formats.hpp"
#include "support/error.hpp"
#include "support/progress.hpp"

namespace judge::cli {

// For standard output: colour only on a terminal and without NO_COLOR.
report::Style output_style();

// Both take the progress bar away first, and disarm what a CI runner would obey. Users' text must
// already be escaped for the terminal.
void print(std::string_view text);
void print_error(std::string_view text);

// Lines of a user's text, made safe for a terminal, each ending in a newline.
std::string escaped(std::string_view text);
// To standard error; the first few, if there are very many.
void print_diagnostics(const std::vector<Diagnostic>& diagnostics);

// Draws a bar on standard error if that is a terminal and the work has gone on for a moment.
void show_progress(std::string_view step, std::size_t done, std::size_t total);

}  // namespace judge::cli
