// Runs untrusted programs under limits. Three kinds of process take part:
//
//   judge  <--- socket --->  judge-runner  --- starts and watches --->  program
//     ^                                                                    |
//     +---------- two pipes: standard output and standard error -----------+
//
// The judge has one judge-runner for each Runner object. It is a separate, small executable (its
// code is in runner/), because Linux counts a program's peak memory from the size of the process
// that starts it. One run goes like this:
//
//   1. The judge (run.cpp) opens the input as a read-only file, makes the two pipes, and prepares
//      the Landlock rules that restrict files and the seccomp filter that restricts system calls.
//   2. It sends these over the socket, with the command line and the limits (protocol.hpp).
//   3. The runner starts a child, which applies the restrictions to itself and then executes the
//      program (runner/spawn.cpp). For Python, the child is a copy of an interpreter that has
//      started already (runner/fork_server.hpp).
//   4. The runner measures the program every few milliseconds, and kills it if it is over its time,
//      idle or memory limit (runner/supervisor.cpp). Meanwhile the judge reads the pipes, and tells
//      the runner to kill a program that writes too much.
//   5. The runner replies with how the program ended and what it used.
//
// In a dialogue, the runner starts a submission and an interactor, and copies each one's standard
// output to the other's standard input (runner/relay.hpp).
//
// No program outlives the judge. When the socket closes, the runner kills its programs and exits.
// If the runner itself is killed, the kernel kills them.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/deadline.hpp"
#include "sandbox/request.hpp"

namespace judge::sandbox {

// What to do when the kernel lacks Landlock or seccomp: refuse to run, or run without it.
enum class Policy { required, best_effort };

// One of the kernel's protections: Landlock or seccomp.
struct Layer {
  std::string name{};
  bool available = false;
  std::string detail{};  // What this kernel gives, or what to do to get the layer.
};

// The protections that a kernel supports.
struct Kernel {
  int landlock_abi = 0;  // 0 without Landlock.
  bool seccomp = false;
};

// These make one system call for each layer and start no process, so they are cheap.
Kernel probe_kernel();
std::vector<Layer> probe_layers();

// Runs one request at a time. Its judge-runner process is started on first use, and again if it
// dies. A program's failure is reported in the Outcome. A failure of the machine or the sandbox
// throws JudgeError, and so does a missing layer under Policy::required. A program that another
// process kills or suspends is run once more before that counts as a failure of the machine.
class Runner {
 public:
  // Uses only the protections that `kernel` lists, so a test can act as an older kernel.
  explicit Runner(Policy policy = Policy::required, Kernel kernel = probe_kernel());
  ~Runner();

  // From now on, run() stops its program at the deadline and throws OutOfTime. This cuts short
  // work that makes its own requests, such as a build.
  void stop_at(const Deadline& deadline) { deadline_ = deadline; }

  Outcome run(const Request& request);
  // Runs both programs at once, with each one's output connected to the other's input.
  Dialogue converse(const Request& submission, const Request& interactor);

 private:
  struct State;
  std::unique_ptr<State> state_;
  Deadline deadline_ = Deadline::never();
};

}  // namespace judge::sandbox
