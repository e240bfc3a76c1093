#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "serve/classroom/classroom.hpp"
#include "serve/grading/queue.hpp"

namespace judge::serve {

// An attempt that is waiting for its verdict.
struct Pending {
  std::string student{};
  Priority priority = Priority::verdict;
  bool is_running = false;
  // The visible cases that have run. When the others end is not told, since that is their time.
  std::vector<CaseResult> cases{};
  std::size_t ahead = 0;  // Filled in by Grader::pending().
};

// Takes attempts and sees that each gets its verdict. The store is the only record of what is still
// to do, so a new process goes on where the last one ended. Any thread may use this.
class Grader {
 public:
  Grader(const Settings& settings, Store& store, Queue& queue);

  [[nodiscard]] std::shared_ptr<const Classroom> classroom() const;
  // Also queues the attempts that have no verdict for this classroom's problems, or only a JE, and
  // returns their number.
  std::size_t set_classroom(std::shared_ptr<const Classroom> classroom);

  // Stores and queues an attempt, and returns its id. Throws HttpError if a limit forbids it.
  long long submit(Attempt attempt, const FileSet& files);
  // Queues a search for why the attempt fails, if it needs one. Returns whether one is to come.
  bool explain(const Attempt& attempt, const Outcome& outcome);

  [[nodiscard]] std::optional<Pending> pending(long long id) const;
  [[nodiscard]] std::size_t count_pending(bool running) const;
  // It changes whenever the class's report may have.
  [[nodiscard]] long long revision() const { return revision_; }

 private:
  void check_limits(const Attempt& attempt);
  void enqueue(const Attempt& attempt, Priority priority);
  void grade(const Attempt& attempt, const Queue::GiveWay& give_way);
  // An explanation has two stages: the counterexample, and later the repair.
  void enqueue_explanation(const Attempt& attempt, Priority stage);
  // Returns whether the repair is still to come.
  bool add_explanation(const Attempt& attempt, Priority stage, const Queue::GiveWay& give_way);
  SubmissionResult run_cases(const Classroom& classroom, const Attempt& attempt,
                             const explain::GradingOptions& options);
  void warn_of(const Attempt& attempt, const std::string& what) const;

  const Settings& settings_;
  Store& store_;
  Queue& queue_;
  std::mutex submitting_;  // Held from the check of the limits until the attempt counts for them.
  std::mutex saving_;      // Held while a result is saved, and while the classroom is replaced.
  mutable std::mutex mutex_;  // Guards the next three.
  std::shared_ptr<const Classroom> classroom_;
  std::map<long long, Pending> pending_;
  std::set<long long> explaining_;
  std::atomic<long long> revision_;
};

}  // namespace judge::serve
