#pragma once

#include <condition_variable>
#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <thread>

#include "model/deadline.hpp"
#include "sandbox/runner.hpp"

namespace judge::grade {

// Lends sandbox runners to any number of threads. It has at most `size` runners, so at most that
// many programs run at once, and a thread waits when all of them are in use.
class RunnerPool {
 public:
  // A runner that goes back to the pool when this is destroyed.
  using Loan = std::unique_ptr<sandbox::Runner, std::function<void(sandbox::Runner*)>>;

  RunnerPool(int size, sandbox::Policy policy);

  // These stop the programs at the deadline, and then throw OutOfTime.
  sandbox::Outcome run(sandbox::Request request, const Deadline& deadline = Deadline::never());
  sandbox::Dialogue converse(sandbox::Request submission, sandbox::Request interactor,
                             const Deadline& deadline = Deadline::never());

  // For other work that starts programs, such as a compilation. A thread must not use this pool
  // again while it holds a loan, or it could wait for itself. See Runner::stop_at().
  Loan borrow(const Deadline& deadline = Deadline::never());

  // Waits until no program is running, and lends runners only to `work` until it returns.
  void alone(const std::function<void()>& work);

 private:
  struct Entry {
    explicit Entry(sandbox::Policy policy) : runner{policy} {}

    sandbox::Runner runner;
    std::thread::id last_user;
    bool in_use = false;
  };

  void give_back(Entry& entry);

  std::size_t size_;
  sandbox::Policy policy_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::list<Entry> entries_;
  std::size_t in_use_ = 0;
  std::thread::id only_user_;  // The thread that is inside alone(), if there is one.
};

}  // namespace judge::grade
