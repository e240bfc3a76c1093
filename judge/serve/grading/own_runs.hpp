#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <string>

#include "serve/classroom/classroom.hpp"
#include "serve/grading/queue.hpp"
#include "serve/grading/upload.hpp"

namespace judge::serve {

// Runs programs on people's own inputs, and remembers each person's last run until the server ends.
// The reference never runs here, since it would then answer any input, a hidden one too.
class OwnRuns {
 public:
  explicit OwnRuns(Queue& queue) : queue_{queue} {}

  // `request` is the body of POST /api/run. Throws HttpError if it cannot be run.
  void start(std::shared_ptr<const Classroom> classroom, const ServedProblem& problem,
             const std::string& person, const Json& request);
  // The status and the result. Null if the person has started no run.
  [[nodiscard]] Json last(const std::string& person) const;

 private:
  void set(const std::string& person, const char* status, Json result = nullptr);

  Queue& queue_;
  mutable std::mutex mutex_;
  std::map<std::string, Json> runs_;
};

}  // namespace judge::serve
