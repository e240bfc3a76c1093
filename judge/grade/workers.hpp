#pragma once

#include <functional>
#include <memory>

#include "sandbox/runner.hpp"

namespace judge::grade {

// Runs work in parallel, never more than `jobs` programs at once.
class Workers {
 public:
  using Task = std::function<void(std::size_t index)>;

  Workers(int jobs, sandbox::Policy policy);
  ~Workers();

  [[nodiscard]] int jobs() const;

  // Calls task(0) to task(count - 1), started in that order, and returns when all are done. A task
  // may call this again. After an exception no more are started, and that of the lowest index is
  // thrown again, so that errors are the same at any number of jobs.
  void for_each(std::size_t count, const Task& task);

  // The calling thread's runner: for the thread that made this object, or inside a task.
  sandbox::Runner& runner();

  sandbox::Outcome run(const sandbox::Request& request);
  sandbox::Dialogue converse(const sandbox::Request& submission,
                             const sandbox::Request& interactor);
  // For other work that loads a core, such as a compilation.
  void alongside_others(const std::function<void()>& work);
  // Calls `work` while no other thread is inside any of the three above.
  void alone(const std::function<void()>& work);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace judge::grade
