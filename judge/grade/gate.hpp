#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

namespace judge::grade {

// A shared mutex, but one whose exclusive owner cannot be starved and may also take it shared.
class Gate {
 public:
  void lock() {
    std::unique_lock guard{mutex_};
    changed_.wait(guard, [&] { return owner_ == std::thread::id{}; });
    owner_ = std::this_thread::get_id();
    changed_.wait(guard, [&] { return inside_ == 0; });
  }

  void unlock() {
    const std::lock_guard guard{mutex_};
    owner_ = {};
    changed_.notify_all();
  }

  void lock_shared() {
    std::unique_lock guard{mutex_};
    changed_.wait(
        guard, [&] { return owner_ == std::thread::id{} || owner_ == std::this_thread::get_id(); });
    ++inside_;
  }

  void unlock_shared() {
    const std::lock_guard guard{mutex_};
    if (--inside_ == 0) changed_.notify_all();
  }

 private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::thread::id owner_;
  int inside_ = 0;
};

}  // namespace judge::grade
