#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "model/limits.hpp"

// Numbers, times and sizes as course files spell them.
namespace judge::course {

// Low enough that milliseconds taken for seconds, or KB for MB, are refused.
constexpr Duration longest_time = std::chrono::seconds{300};
constexpr Bytes largest_size = mebibytes(32 << 10);

std::optional<bool> parse_flag(std::string_view text);
std::optional<double> parse_number(std::string_view text);  // Finite.
std::optional<Duration> parse_duration(std::string_view text);
std::optional<Bytes> parse_size(std::string_view text);

// Exact, so that parsing gives the same value back.
std::string spell(Duration duration);
std::string spell(Bytes size);

}  // namespace judge::course
