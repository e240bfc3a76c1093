#include "grade/workers.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <list>
#include <map>
#include <mutex>
#include <shared_mutex>
#include <thread>

#include "grade/cutoff.hpp"
#include "grade/gate.hpp"

namespace judge::grade {

// One call of for_each.
struct Batch {
  const Workers::Task* task = nullptr;
  const Batch* parent = nullptr;  // The batch whose task made the call.
  std::size_t count = 0;
  std::size_t started = 0;
  std::size_t running = 0;
  std::exception_ptr failure{};
  std::size_t failed_index = 0;

  [[nodiscard]] bool has_work() const { return started < count && !failure; }
  [[nodiscard]] bool descends_from(const Batch* ancestor) const {
    return this == ancestor || (parent != nullptr && parent->descends_from(ancestor));
  }
};

namespace {

thread_local const Batch* current_batch = nullptr;

// A run that the cutoff may have ended says nothing about the program, so it throws.
template <typename Run>
auto within_cutoff(const sandbox::Request& request, const Run& run) {
  const auto left = Cutoff::time_left();
  if (!left) return run(request);
  auto bounded = request;
  bounded.wall_limit = left;
  auto outcome = run(bounded);
  Cutoff::time_left();
  return outcome;
}

}  // namespace

struct Workers::State {
  // Oldest first, so that threads take whole submissions before they share one's cases. A thread
  // that waits for a batch helps only with that batch's own work, as it may hold its caller's
  // locks.
  Batch* find_work(const Batch* within) {
    const auto found = std::ranges::find_if(batches, [&](const Batch* batch) {
      return batch->has_work() && (within == nullptr || batch->descends_from(within));
    });
    return found == batches.end() ? nullptr : *found;
  }

  void run_one(Batch& batch, std::unique_lock<std::mutex>& lock) {
    const auto index = batch.started++;
    ++batch.running;
    lock.unlock();
    const auto* outer = std::exchange(current_batch, &batch);
    std::exception_ptr failure;
    try {
      (*batch.task)(index);
    } catch (...) {
      failure = std::current_exception();
    }
    current_batch = outer;
    lock.lock();
    if (failure && (!batch.failure || index < batch.failed_index)) {
      batch.failure = failure;
      batch.failed_index = index;
    }
    if (--batch.running == 0 && !batch.has_work()) changed.notify_all();
  }

  void work_until(const Batch* within, const std::function<bool()>& done,
                  std::unique_lock<std::mutex>& lock) {
    while (!done()) {
      if (auto* batch = find_work(within)) {
        run_one(*batch, lock);
      } else {
        changed.wait(lock);
      }
    }
  }

  void add_threads(std::size_t wanted) {
    for (; wanted > 0 && std::ssize(threads) + 1 < jobs; --wanted) {
      threads.emplace_back([this] {
        std::unique_lock lock{mutex};
        const auto closed = [this] { return closing; };
        work_until(nullptr, closed, lock);
      });
    }
  }

  int jobs = 1;
  sandbox::Policy policy = sandbox::Policy::required;
  Gate gate;
  std::mutex mutex;
  std::condition_variable changed;
  std::list<Batch*> batches;
  bool closing = false;
  std::map<std::thread::id, sandbox::Runner> runners;
  std::vector<std::jthread> threads;
};

Workers::Workers(int jobs, sandbox::Policy policy) : state_{std::make_unique<State>()} {
  state_->jobs = std::max(jobs, 1);
  state_->policy = policy;
}

Workers::~Workers() {
  const std::lock_guard lock{state_->mutex};
  state_->closing = true;
  state_->changed.notify_all();
}

int Workers::jobs() const { return state_->jobs; }

void Workers::for_each(std::size_t count, const Task& task) {
  if (count == 0) return;
  Batch batch{.task = &task, .parent = current_batch, .count = count};
  std::unique_lock lock{state_->mutex};
  state_->add_threads(count - 1);
  const auto place = state_->batches.insert(state_->batches.end(), &batch);
  state_->changed.notify_all();
  const auto finished = [&] { return !batch.has_work() && batch.running == 0; };
  state_->work_until(&batch, finished, lock);
  state_->batches.erase(place);
  if (batch.failure) std::rethrow_exception(batch.failure);
}

sandbox::Runner& Workers::runner() {
  const std::lock_guard lock{state_->mutex};
  return state_->runners.try_emplace(std::this_thread::get_id(), state_->policy).first->second;
}

sandbox::Outcome Workers::run(const sandbox::Request& request) {
  const std::shared_lock pass{state_->gate};
  return within_cutoff(request, [&](const auto& bounded) { return runner().run(bounded); });
}

sandbox::Dialogue Workers::converse(const sandbox::Request& submission,
                                    const sandbox::Request& interactor) {
  const std::shared_lock pass{state_->gate};
  return within_cutoff(submission, [&](const auto& bounded) {
    auto partner = interactor;
    partner.wall_limit = bounded.wall_limit;
    return runner().converse(bounded, partner);
  });
}

void Workers::alongside_others(const std::function<void()>& work) {
  const std::shared_lock pass{state_->gate};
  work();
}

void Workers::alone(const std::function<void()>& work) {
  const std::lock_guard pass{state_->gate};
  work();
}

}  // namespace judge::grade
