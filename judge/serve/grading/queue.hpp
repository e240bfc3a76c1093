#pragma once

#include <chrono>
#include <condition_variable>
#include <cstddef>
#include <functional>
#include <list>
#include <map>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace judge::serve {

// From the most urgent to the least.
enum class Priority { verdict, regrade, explanation, repair };

// Runs jobs, a fixed number at once, and shares the time fairly among their owners.
//
// An owner has one job running at a time, and one explanation or repair beside it. Jobs go by
// priority, then by how long their owner has lately kept the queue busy, then by how long they have
// run themselves, and then by arrival. A running job gives way between its steps to one that comes
// before it.
class Queue {
 public:
  using Clock = std::chrono::steady_clock;
  // A job calls this between its steps. It returns when it is the job's turn again.
  using GiveWay = std::function<void()>;

  struct Job {
    std::string owner{};
    Priority priority = Priority::verdict;
    std::function<void(const GiveWay&)> work{};  // It must not throw.
  };

  // Times under `slice` count as equal, so ordinary jobs run whole and in order of arrival.
  explicit Queue(int slots, Clock::duration slice = std::chrono::seconds{2});
  ~Queue();  // Waits for all the jobs.

  void add(Job job);

 private:
  struct Owner {
    Clock::duration used{};  // It is forgotten bit by bit while they have no job.
    Clock::time_point idle_since{};
    std::size_t jobs = 0;
    bool is_running = false;
  };
  using Owners = std::map<std::pair<std::string, bool>, Owner>;
  struct Entry {
    Job job{};
    Owners::iterator owner{};
    Clock::duration used{};
    Clock::time_point since{};  // When its turn began.
    bool has_thread = false;
    bool is_running = false;
  };
  using Entries = std::list<Entry>;
  using Lock = std::unique_lock<std::mutex>;

  [[nodiscard]] Entries::iterator next_entry();
  void fill_slots();
  void end_turn(Entry& entry);
  void give_way(Entry& entry);
  void work();

  int slots_;
  Clock::duration slice_;
  std::mutex mutex_;
  std::condition_variable changed_;
  Owners owners_;
  Entries entries_;
  std::list<Entries::iterator> to_start_;
  int running_ = 0;
  int running_explanations_ = 0;
  std::size_t busy_threads_ = 0;  // A job that has given way keeps its thread.
  bool closing_ = false;
  std::vector<std::jthread> threads_;  // Last, so that they end before the rest is destroyed.
};

}  // namespace judge::serve
