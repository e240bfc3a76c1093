#pragma once

#include <chrono>
#include <optional>

#include "model/limits.hpp"
#include "support/error.hpp"

namespace judge::grade {

class OutOfTime : public JudgeError {
 public:
  OutOfTime() : JudgeError{"the time for searching ran out"} {}
};

// For a search with a budget. While it lives, a program that this thread runs through Workers is
// stopped at the given moment, and the call throws OutOfTime. Compilers are not affected.
class Cutoff {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Cutoff(Clock::time_point moment);
  Cutoff(const Cutoff&) = delete;
  Cutoff& operator=(const Cutoff&) = delete;
  ~Cutoff();

  // Nothing if this thread has no cutoff. Throws OutOfTime once it has passed.
  static std::optional<Duration> time_left();

 private:
  std::optional<Clock::time_point> outer_;
};

}  // namespace judge::grade
