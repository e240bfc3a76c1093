#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "model/limits.hpp"
#include "support/error.hpp"

namespace judge {

// A run reached its deadline, so its outcome says nothing about the program.
class OutOfTime : public JudgeError {
 public:
  OutOfTime() : JudgeError{"the time for searching ran out"} {}
};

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
  [[nodiscard]] Deadline earlier_by(Duration reserve) const {
    return Deadline{moment_ - reserve, run_limit_};
  }

  // The end of the first of `parts` equal parts of the time that is left.
  [[nodiscard]] Deadline share(std::size_t parts) const {
    if (is_never() || parts <= 1) return *this;
    return Deadline{Clock::now() + left() / static_cast<Duration::rep>(parts), run_limit_};
  }

  // The same moment, with a lower time limit for each program that runs before it. A program that
  // goes over that limit has failed, while one that reaches the moment has only been cut short.
  [[nodiscard]] Deadline with_run_limit(Duration limit) const { return Deadline{moment_, limit}; }
  [[nodiscard]] std::optional<Duration> run_limit() const { return run_limit_; }

 private:
  using Clock = std::chrono::steady_clock;

  explicit Deadline(Clock::time_point moment, std::optional<Duration> run_limit = {})
      : moment_{moment}, run_limit_{run_limit} {}
  Clock::time_point moment_;
  std::optional<Duration> run_limit_;
};

}  // namespace judge
