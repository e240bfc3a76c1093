#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/common/style.hpp"
#include "support/blob.hpp"
#include "support/error.hpp"

namespace judge::cli {

// For standard output: colour only on a terminal and without NO_COLOR.
report::Style output_style();
bool output_is_terminal();

// Both erase the progress bar first, and escape text that a CI runner would take for a command.
// Users' text must already be escaped for the terminal.
void print(std::string_view text);
void print_error(std::string_view text);
// Escapes nothing. It is for data that the user has asked to get exactly, in a file or a pipe.
void print_bytes(std::string_view text);
// A file or a pipe gets the exact bytes. A terminal gets them escaped.
void print_whole(const Blob& data);

// Lines of a user's text, made safe for a terminal, each ending in a newline.
std::string escaped(std::string_view text);
// These print to standard error, and only the first hundred.
void print_diagnostics(const std::vector<Diagnostic>& diagnostics);
void print_warnings(const std::vector<Diagnostic>& warnings);

// Draws a bar on standard error if that is a terminal and the work has gone on for a moment.
void show_progress(std::string_view step, std::size_t done, std::size_t total);

}  // namespace judge::cli
