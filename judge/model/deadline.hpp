#pragma once

#include <algorithm>
#include <chrono>

#include "model/limits.hpp"

namespace judge {

// The moment at which work with a time budget, such as a search, has to stop.
class Deadline {
 public:
  static Deadline after(Duration budget) { return Deadline{Clock::now() + budget}; }
  static Deadline never() { return Deadline{Clock::time_point::max()}; }

  [[nodiscard]] bool is_never() const { return moment_ == Clock::time_point::max(); }
  [[nodiscard]] bool passed() const { return Clock::now() >= moment_; }
  // Rounded up, so it is zero only once the deadline has passed.
  [[nodiscard]] Duration left() const {
    return std::max(Duration{}, std::chrono::ceil<Duration>(moment_ - Clock::now()));
  }
  [[nodiscard]] Deadline earlier_by(Duration reserve) const { return Deadline{moment_ - reserve}; }

 private:
  using Clock = std::chrono::steady_clock;

  explicit Deadline(Clock::time_point moment) : moment_{moment} {}
  Clock::time_point moment_;
};

}  // namespace judge
