#include "grade/workers.hpp"

#include <algorithm>
#include <exception>
#include <utility>

namespace judge::grade {

namespace {

thread_local bool works_without_help = false;

}  // namespace

// One call of for_each.
struct Workers::Loop {
  const Task* task = nullptr;
  const Loop* parent = nullptr;  // The loop whose task made the call.
  std::size_t count = 0;
  std::size_t started = 0;
  std::size_t running = 0;
  std::exception_ptr failure{};
  std::size_t failed_index = 0;

  // The loop whose task this thread is running, if any.
  static inline thread_local const Loop* current = nullptr;

  [[nodiscard]] bool has_work() const { return started < count && !failure; }
  [[nodiscard]] bool descends_from(const Loop* ancestor) const {
    return this == ancestor || (parent != nullptr && parent->descends_from(ancestor));
  }
};

Workers::Workers(int jobs) : jobs_{std::max(jobs, 1)} {}

Workers::~Workers() {
  const std::lock_guard lock{mutex_};
  closing_ = true;
  changed_.notify_all();
}

void Workers::for_each(std::size_t count, const Task& task) {
  if (count == 0 || works_without_help) {
    for (std::size_t index = 0; index < count; ++index) task(index);
    return;
  }
  Loop loop{.task = &task, .parent = Loop::current, .count = count};
  Lock lock{mutex_};
  add_threads(count - 1);
  const auto place = loops_.insert(loops_.end(), &loop);
  changed_.notify_all();
  while (loop.has_work() || loop.running > 0) work_or_wait(&loop, lock);
  loops_.erase(place);
  if (loop.failure) std::rethrow_exception(loop.failure);
}

void Workers::without_help(const std::function<void()>& work) {
  struct Restore {
    bool before;
    ~Restore() { works_without_help = before; }
  };
  const Restore restore{std::exchange(works_without_help, true)};
  work();
}

void Workers::add_threads(std::size_t wanted) {
  for (; wanted > 0 && std::ssize(threads_) + 1 < jobs_; --wanted) {
    threads_.emplace_back([this] {
      Lock lock{mutex_};
      while (!closing_) work_or_wait(nullptr, lock);
    });
  }
}

// The oldest loop comes first, so threads take whole submissions before they share the cases of
// one. A thread that waits for a loop helps only `within` that loop, because it may hold a lock
// that other tasks need.
void Workers::work_or_wait(const Loop* within, Lock& lock) {
  const auto found = std::ranges::find_if(loops_, [&](const Loop* loop) {
    return loop->has_work() && (within == nullptr || loop->descends_from(within));
  });
  if (found == loops_.end()) return changed_.wait(lock);
  run_next_task(**found, lock);
}

void Workers::run_next_task(Loop& loop, Lock& lock) {
  const auto index = loop.started++;
  ++loop.running;
  lock.unlock();
  const auto* outer = std::exchange(Loop::current, &loop);
  std::exception_ptr failure;
  try {
    (*loop.task)(index);
  } catch (...) {
    failure = std::current_exception();
  }
  Loop::current = outer;
  lock.lock();
  if (failure && (!loop.failure || index < loop.failed_index)) {
    loop.failure = failure;
    loop.failed_index = index;
  }
  if (--loop.running == 0 && !loop.has_work()) changed_.notify_all();
}

}  // namespace judge::grade
