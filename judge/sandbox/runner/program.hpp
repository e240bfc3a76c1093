#pragma once

#include <optional>

#include "sandbox/runner/sample.hpp"
#include "sandbox/runner/spawn.hpp"
#include "sandbox/runner/system.hpp"

namespace judge::sandbox::runner {

// One program, from its start until it and all that it started have been reaped.
class Program {
 public:
  Program(const Task& task, const Streams& streams);
  Program(const Program&) = delete;
  Program& operator=(const Program&) = delete;
  ~Program();

  [[nodiscard]] bool ended() const { return report_.has_value(); }
  [[nodiscard]] protocol::Report report() const { return report_.value_or(protocol::Report{}); }

  // Stops it if it is over a limit. Returns whether it is busy.
  bool inspect();
  void add_idle_time(Duration time);
  // The first reason stands.
  void stop(Ending reason);
  // Returns whether it has ended since the last call.
  bool collect();

 private:
  void reap();
  [[nodiscard]] Ending ending_of(const protocol::Report& report) const;

  protocol::Job job_;
  Clock::time_point start_ = Clock::now();
  Spawned process_;
  Sample peak_;
  Duration idle_{};
  std::optional<Ending> stopped_for_;
  std::optional<protocol::Report> report_;
};

}  // namespace judge::sandbox::runner
