#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <list>
#include <mutex>
#include <thread>
#include <vector>

namespace judge::grade {

// A pool of threads for parallel loops, which may be nested. The calling thread works too.
class Workers {
 public:
  using Task = std::function<void(std::size_t index)>;

  explicit Workers(int jobs);
  ~Workers();

  [[nodiscard]] int jobs() const { return jobs_; }

  // Calls task(0) to task(count - 1), started in that order, and returns when all are done. A task
  // may call for_each again. Once a task has thrown, no more are started, and the exception of the
  // lowest index is thrown again, so that errors are the same at any number of jobs.
  void for_each(std::size_t count, const Task& task);

  // Calls `work`, whose loops all stay on this thread. So it runs one program at a time.
  static void without_help(const std::function<void()>& work);

 private:
  struct Loop;
  using Lock = std::unique_lock<std::mutex>;

  void add_threads(std::size_t wanted);
  void work_or_wait(const Loop* within, Lock& lock);
  void run_next_task(Loop& loop, Lock& lock);

  int jobs_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::list<Loop*> loops_;
  bool closing_ = false;
  std::vector<std::jthread> threads_;  // Last, so that they end before the rest is destroyed.
};

}  // namespace judge::grade
