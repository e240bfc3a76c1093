#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "model/limits.hpp"

// Numbers, times and sizes as course files spell them.
namespace judge::course {

// These are low enough to refuse a number in the wrong unit, such as `time: 2000` for 2000 ms.
constexpr Duration longest_time = std::chrono::seconds{300};
constexpr Bytes largest_size = mebibytes(32 << 10);
constexpr std::chrono::seconds longest_span = std::chrono::days{1000};

std::optional<bool> parse_flag(std::string_view text);
std::optional<double> parse_number(std::string_view text);  // Refuses NaN and infinity.
std::optional<Duration> parse_duration(std::string_view text);
std::optional<Bytes> parse_size(std::string_view text);
// These two need their units, as in "10%" and "1d 12h", except for a plain 0.
std::optional<double> parse_percentage(std::string_view text);
std::optional<std::chrono::seconds> parse_span(std::string_view text);

// These never round, so parsing the text gives the same value back.
std::string spell(Duration duration);
std::string spell(Bytes size);
std::string spell_span(std::chrono::seconds span);

}  // namespace judge::course
