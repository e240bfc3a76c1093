#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/capture.hpp"
#include "sandbox/filter.hpp"
#include "sandbox/landlock.hpp"
#include "sandbox/protocol.hpp"
#include "sandbox/runner.hpp"
#include "sandbox/separate_user.hpp"

namespace judge::sandbox {

// What a job reuses from one run to the next. A Runner has two of these, since a dialogue runs two
// programs at once.
struct JobContext {
  explicit JobContext(const Kernel& offered);

  Kernel kernel;
  FileRules rules;
  uid_t separate_user = 0;  // 0 unless the judge is root and has no Landlock.
};

// The judge's side of one run. It turns a Request into a job for the runner, collects the output,
// and turns the runner's report into an Outcome.
class Run {
 public:
  Run(const Request& request, JobContext& context, const Traps& traps);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  // Returns the job, and appends the data and descriptors that must be sent with it.
  protocol::Job encode(std::string& payload, std::vector<int>& descriptors);

  // Returns the pipes for standard output and standard error.
  std::array<Capture, 2>& captures() { return captures_; }
  Outcome finish(const protocol::JobReport& report);

 private:
  [[nodiscard]] bool overflowed() const;

  const Request& request_;
  JobContext& context_;
  Traps traps_;
  bool forked_;
  std::optional<ScratchAccess> access_;  // Set if the program runs as the separate user.
  Descriptor input_;
  BlobWriter output_;
  HeadAndTail errors_;
  std::array<Capture, 2> captures_;
};

}  // namespace judge::sandbox
