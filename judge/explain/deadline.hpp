#pragma once

#include <algorithm>
#include <chrono>

#include "model/limits.hpp"

namespace judge::explain {

// The moment at which a search has to be over.
class Deadline {
 public:
  using Clock = std::chrono::steady_clock;

  static Deadline after(Duration budget) { return Deadline{Clock::now() + budget}; }

  [[nodiscard]] Clock::time_point moment() const { return moment_; }
  [[nodiscard]] bool passed() const { return Clock::now() >= moment_; }
  [[nodiscard]] Duration left() const {
    return std::max(Duration{}, std::chrono::duration_cast<Duration>(moment_ - Clock::now()));
  }
  [[nodiscard]] Deadline earlier_by(Duration reserve) const { return Deadline{moment_ - reserve}; }

 private:
  explicit Deadline(Clock::time_point moment) : moment_{moment} {}
  Clock::time_point moment_;
};

}  // namespace judge::explain
