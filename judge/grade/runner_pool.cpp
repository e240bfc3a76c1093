#include "grade/runner_pool.hpp"

#include <algorithm>
#include <exception>
#include <optional>

namespace judge::grade {
namespace {

constexpr std::chrono::seconds longest_delay{1};

// Nothing if there is no deadline. Throws OutOfTime if it has passed.
std::optional<Duration> time_until(const Deadline& deadline) {
  if (deadline.is_never()) return std::nullopt;
  const Duration left = deadline.left();
  if (left == Duration{}) throw OutOfTime{};
  return left;
}

void apply_run_limit(sandbox::Request& request, const Deadline& deadline) {
  request.limits.time =
      std::min(request.limits.time, deadline.run_limit().value_or(Duration::max()));
}

}  // namespace

RunnerPool::RunnerPool(int size, sandbox::Policy policy)
    : size_{static_cast<std::size_t>(std::max(size, 1))}, policy_{policy} {}

sandbox::Outcome RunnerPool::run(sandbox::Request request, const Deadline& deadline) {
  const Loan runner = borrow();
  request.wall_limit = time_until(deadline);
  apply_run_limit(request, deadline);
  if (deadline.run_limit()) request.idle_limit = request.limits.time;
  // On a busy machine even that much CPU time could take the whole budget.
  if (deadline.run_limit() && request.wall_limit) {
    request.wall_limit = std::min(*request.wall_limit, request.limits.time + longest_delay);
  }
  auto outcome = runner->run(request);
  if (deadline.passed()) throw OutOfTime{};
  if (deadline.run_limit() && outcome.ending == sandbox::Ending::idle_limit) {
    outcome.ending = sandbox::Ending::time_limit;
  }
  return outcome;
}

sandbox::Dialogue RunnerPool::converse(sandbox::Request submission, sandbox::Request interactor,
                                       const Deadline& deadline) {
  const Loan runner = borrow();
  submission.wall_limit = interactor.wall_limit = time_until(deadline);
  // The idle limits stay, since each program waits for the other.
  apply_run_limit(submission, deadline);
  apply_run_limit(interactor, deadline);
  auto dialogue = runner->converse(submission, interactor);
  if (deadline.passed()) throw OutOfTime{};
  return dialogue;
}

void RunnerPool::alone(const std::function<void()>& work) {
  std::unique_lock lock{mutex_};
  changed_.wait(lock, [&] { return only_user_ == std::thread::id{}; });
  // Set before the wait, so that other threads cannot keep the pool busy for ever.
  only_user_ = std::this_thread::get_id();
  changed_.wait(lock, [&] { return in_use_ == 0; });
  lock.unlock();

  std::exception_ptr failure;
  try {
    work();
  } catch (...) {
    failure = std::current_exception();
  }
  lock.lock();
  only_user_ = {};
  changed_.notify_all();
  if (failure) std::rethrow_exception(failure);
}

RunnerPool::Loan RunnerPool::borrow(const Deadline& deadline) {
  const auto me = std::this_thread::get_id();
  std::unique_lock lock{mutex_};
  changed_.wait(lock, [&] {
    return in_use_ < size_ && (only_user_ == std::thread::id{} || only_user_ == me);
  });

  // A runner keeps the file rules of its last program, which a thread is likely to run again.
  auto entry = std::ranges::find_if(
      entries_, [&](const Entry& each) { return !each.in_use && each.last_user == me; });
  if (entry == entries_.end()) {
    entry = entries_.size() < size_ ? entries_.emplace(entries_.end(), policy_)
                                    : std::ranges::find(entries_, false, &Entry::in_use);
  }
  entry->last_user = me;
  entry->in_use = true;
  entry->runner.stop_at(deadline);
  ++in_use_;
  return {&entry->runner, [this, entry](sandbox::Runner*) { give_back(*entry); }};
}

void RunnerPool::give_back(Entry& entry) {
  const std::lock_guard lock{mutex_};
  entry.in_use = false;
  --in_use_;
  changed_.notify_all();
}

}  // namespace judge::grade
