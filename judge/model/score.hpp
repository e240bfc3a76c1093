#pragma once

#include <optional>
#include <string>

namespace judge {

std::string format_score(double score);                                   // "33.33", "12.5", "100"
std::string format_score(std::optional<double> score, double max_score);  // "10 / 100", "- / 100"

}  // namespace judge
