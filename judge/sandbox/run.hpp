#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "sandbox/capture.hpp"
#include "sandbox/landlock.hpp"
#include "sandbox/protocol.hpp"
#include "sandbox/runner.hpp"
#include "sandbox/separate_user.hpp"

namespace judge::sandbox {

// What one of a runner's two places keeps from run to run.
struct Seat {
  explicit Seat(const Kernel& offered);

  Kernel kernel;
  FileRules rules;
  uid_t separate_user = 0;  // 0 unless the judge is root and has no Landlock.
};

// The judge's side of one program's run: what the runner needs for it, and what comes back.
class Run {
 public:
  Run(const Request& request, Seat& seat);
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;

  // Returns the job, and adds what goes with it.
  protocol::Job encode(std::string& payload, std::vector<int>& descriptors);

  std::array<Capture, 2>& captures() { return captures_; }
  [[nodiscard]] bool overflowed() const;
  Outcome finish(const protocol::Report& report);

 private:
  void refuse_if_machine_failed(const Outcome& outcome) const;

  const Request& request_;
  Seat& seat_;
  std::optional<ScratchAccess> access_;  // If it runs as the separate user.
  Descriptor input_;
  BlobWriter output_;
  Excerpt errors_;
  std::array<Capture, 2> captures_;
};

}  // namespace judge::sandbox
