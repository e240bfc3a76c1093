#pragma once

#include <optional>
#include <string>

namespace judge {

// Rounds to the two decimals that every score has.
double to_hundredths(double points);

std::string format_score(double score);                                   // "33.33", "12.5", "100"
std::string format_score(std::optional<double> score, double max_score);  // "10 / 100", "- / 100"

}  // namespace judge
