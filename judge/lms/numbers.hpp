#pragma once

#include <optional>
#include <string_view>

namespace judge::lms {

// Reads a number such as "-12.5" or "1,000.00". `mark` is the decimal mark, '.' or ',', and the
// other of the two may group thousands. Without a mark, only a whole number can be read.
std::optional<double> read_number(std::string_view text, std::optional<char> mark);

// Returns the decimal mark with which the text is a number, if only one will do. "1,000" has none.
std::optional<char> decimal_mark_of(std::string_view text);

// Returns the number in a maximum such as "20 pts" or "out of 20", or the whole text if it has any
// other word.
std::string_view without_unit(std::string_view maximum);

// Reads a maximum, which is more than 0. `mark` is used only if the text does not show its own.
std::optional<double> read_maximum(std::string_view text, std::optional<char> mark);

}  // namespace judge::lms
