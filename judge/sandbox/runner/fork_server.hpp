// Starting an interpreter takes several times as long as a short program. A fork server is an
// interpreter that has been started on a program, and has paused before opening it. Each run is a
// copy of it, which goes on from there. The server itself never gets an input or an argument.
//
// It is started like the program, with JUDGE_FORK_SERVER in its environment, and is in the same
// sandbox except that it may fork. Its descriptor 4 is a socket to the runner. One run goes like
// this, with the other side in toolchain/assets/judge_fork_server.py:
//
//   1. The runner sends the server a new socket. It does so ahead of time, during the run before.
//   2. The server forks twice and lets the middle process end, which makes the copy a child of the
//      runner. The copy's id arrives on the new socket, and then a byte when it is the runner's.
//   3. The runner gives the copy a process group, and sends it the streams, the Landlock rules, the
//      seccomp filter, and the arguments and variables that the server did not get.
//   4. The copy applies all that, sends a byte, and runs the program.
#pragma once

#include <list>
#include <optional>
#include <string>

#include "sandbox/runner/spawn.hpp"

namespace judge::sandbox::runner {

class ForkServer {
 public:
  ForkServer(const Task& task, const Streams& streams);
  ForkServer(const ForkServer&) = delete;
  ForkServer& operator=(const ForkServer&) = delete;
  ~ForkServer();

  // Whether a copy of this server would be the same as the task's program at its start.
  [[nodiscard]] bool fits(const Task& task, const Streams& streams) const;
  [[nodiscard]] bool has_served() const { return has_served_; }
  // Runs the task in a copy. Nothing if the server does not work, and then no program has run.
  std::optional<pid_t> start(const Task& task, const Streams& streams);

 private:
  void order_copy();
  [[nodiscard]] std::optional<pid_t> await_copy() const;
  [[nodiscard]] bool hand_over(pid_t copy, const Task& task, const Streams& streams) const;
  void stop();

  std::string key_;
  Spawned process_;
  Descriptor control_;
  Descriptor to_copy_;
  Descriptor said_;  // What the interpreter printed as it started.
  bool has_served_ = false;
};

// Starts programs, through a fork server where a task has one. It keeps the last few servers.
class Starter {
 public:
  Spawned start(const Task& task, const Streams& streams);

 private:
  std::list<ForkServer> servers_;  // The one that was used last comes first.
};

}  // namespace judge::sandbox::runner
