#include "grade/cutoff.hpp"

#include <algorithm>

namespace judge::grade {
namespace {

thread_local std::optional<Cutoff::Clock::time_point> current_cutoff;

}  // namespace

Cutoff::Cutoff(Clock::time_point moment) : outer_{current_cutoff} {
  current_cutoff = std::min(moment, outer_.value_or(moment));
}

Cutoff::~Cutoff() { current_cutoff = outer_; }

std::optional<Duration> Cutoff::time_left() {
  if (!current_cutoff) return std::nullopt;
  const auto left = std::chrono::ceil<Duration>(*current_cutoff - Clock::now());
  if (left <= Duration{}) throw OutOfTime{};
  return left;
}

}  // namespace judge::grade
