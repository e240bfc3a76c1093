#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>

#include "model/result.hpp"

namespace judge::cli {

// Prints a failed case while the other cases still run. It waits for a moment first, because the
// whole report is better if that is about to come.
class EarlyFailure {
 public:
  // Call this once at most.
  void show_soon(const CaseResult& failed);
  // Prints nothing more. Returns the label of the case that was printed, or "".
  std::string finish();

 private:
  std::mutex mutex_;
  std::condition_variable_any stopping_;
  std::string shown_;
  std::jthread timer_;  // Last, so that it ends before the rest is destroyed.
};

}  // namespace judge::cli
