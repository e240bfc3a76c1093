#pragma once

#include <functional>
#include <mutex>
#include <utility>

#include "model/deadline.hpp"

namespace judge::explain {

// The time that one search may take. Safe to share between threads.
class Budget {
 public:
  // `pause` may be empty. Otherwise it is called between steps, and its time does not count.
  Budget(Duration time, std::function<void()> pause)
      : pause_{std::move(pause)}, deadline_{Deadline::after(time)} {}

  // Returns the deadline for the next step. Throws OutOfTime if there is no time for one.
  Deadline next_step() {
    const std::lock_guard lock{mutex_};
    const Duration left = deadline_.left();
    if (left == Duration{}) throw OutOfTime{};
    if (pause_) {
      pause_();
      deadline_ = Deadline::after(left);
    }
    return deadline_;
  }

 private:
  std::function<void()> pause_;
  std::mutex mutex_;
  Deadline deadline_;
};

}  // namespace judge::explain
