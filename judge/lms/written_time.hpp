#pragma once

#include <optional>
#include <string_view>

#include "model/timestamp.hpp"

namespace judge::lms {

// Reads a time as an LMS writes it for people: "Monday, 5 October 2026, 9:26 PM", or in a file name
// "Oct 5, 2026 926 PM". Returns nothing unless every word is understood, since an unknown word may
// mean "PM". A date such as 05/10/2026 does not say which number is the month, so it gives nothing.
std::optional<Timestamp> read_written_time(std::string_view text);

// Returns whether the text has the numbers of a date and a time, in whatever language.
bool looks_like_time(std::string_view text);

}  // namespace judge::lms
