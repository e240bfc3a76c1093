#include "model/score.hpp"

#include <fmt/core.h>

#include <cmath>

namespace judge {

double to_hundredths(double points) { return std::round(points * 100) / 100; }

std::string format_score(double score) {
  auto text = fmt::format("{:.2f}", score);
  text.erase(text.find_last_not_of('0') + 1);
  if (text.ends_with('.')) text.pop_back();
  return text;
}

std::string format_score(std::optional<double> score, double max_score) {
  return fmt::format("{} / {}", score ? format_score(*score) : "-", format_score(max_score));
}

}  // namespace judge
