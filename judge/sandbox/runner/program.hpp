#pragma once

#include <optional>

#include "sandbox/runner/fork_server.hpp"
#include "sandbox/runner/sample.hpp"
#include "sandbox/runner/system.hpp"

namespace judge::sandbox::runner {

// One program, from its start until it and all that it started have been reaped.
class Program {
 public:
  Program(const Task& task, const Streams& streams, Starter& starter);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  [[nodiscard]] bool ended() const { return report_.has_value(); }
  [[nodiscard]] bool stopped() const { return stopped_for_.has_value(); }
  [[nodiscard]] protocol::JobReport report() const {
    return report_.value_or(protocol::JobReport{});
  }

  // Measures the program and stops it if it is over a limit. Returns Sample::busy.
  bool inspect();
  void add_idle_time(Duration time);
  // Kills the program. If this is called more than once, the first reason is reported.
  void stop(Ending reason);
  // Reaps the program if it has just ended, and returns whether it did.
  bool collect();

 private:
  void inspect_folder();
  void reap();
  [[nodiscard]] Ending ending_of(const protocol::JobReport& report) const;

  const Task& task_;
  const protocol::Job& job_ = task_.job;
  Clock::time_point start_ = Clock::now();
  Spawned process_;
  Sample peak_;
  Duration idle_{};
  int suspended_by_ = 0;
  std::optional<Ending> stopped_for_;
  FolderExcess excess_ = FolderExcess::none;
  std::optional<protocol::JobReport> report_;
};

}  // namespace judge::sandbox::runner
