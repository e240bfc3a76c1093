#pragma once

#include <string>

#include "support/blob.hpp"

// Reads an input that a person gives a command. Both throw UserError for one that is too large.
namespace judge::cli {

// Makes a copy, since a pipe can be read only once and a file may change. `origin` is for messages.
Blob read_to_end(int descriptor, const std::string& origin);
// Standard input. At a terminal this asks for it, and refuses a line that the terminal has cut.
Blob read_typed_or_piped_input();

}  // namespace judge::cli
