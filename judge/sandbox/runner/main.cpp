// judge-runner starts and watches programs for the judge. sandbox/runner.hpp has the overview.

#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>

#include <csignal>
#include <cstdio>

#include "sandbox/runner/spawn.hpp"
#include "sandbox/runner/supervisor.hpp"
#include "sandbox/runner/system.hpp"

namespace judge::sandbox::runner {
namespace {

// Programs inherit the runner's descriptors, signal settings, limits and umask. These must not
// depend on how the judge was started.
void reset_inherited_state() {
  ::closefrom(STDERR_FILENO + 1);  // Boost 1.81 tries to close these, but misses some.
  for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
  for (const int resource : {RLIMIT_AS, RLIMIT_DATA, RLIMIT_NPROC, RLIMIT_CPU}) {
    rlimit limit{};
    ::getrlimit(resource, &limit);
    limit.rlim_cur = limit.rlim_max;
    ::setrlimit(resource, &limit);
  }
  ::umask(022);
}

// Returns a descriptor that becomes readable when a child ends. Also blocks SIGPIPE.
Descriptor watch_children() {
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGCHLD);
  Descriptor watcher{::signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK)};
  if (!watcher) fail("watch for programs that end");
  sigaddset(&signals, SIGPIPE);
  ::sigprocmask(SIG_SETMASK, &signals, nullptr);
  return watcher;
}

protocol::Reply failure_reply(const std::exception& error) {
  protocol::Reply reply;
  std::snprintf(reply.failure.data(), reply.failure.size(), "cannot %s", error.what());
  return reply;
}

std::optional<protocol::Reply> supervise_or_report_failure(const std::vector<Task>& tasks,
                                                           int child_signals, Starter& starter) {
  try {
    return supervise(tasks, child_signals, starter);
  } catch (const std::system_error& error) {
    return failure_reply(error);
  }
}

void serve() {
  // In its own process group the runner gets no Ctrl-C, so only the judge decides when it ends.
  ::setpgid(0, 0);
  reset_inherited_state();
  if (::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0) fail("set no_new_privs");
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  const Descriptor child_signals = watch_children();
  Starter starter;

  while (std::optional<ReceivedCommand> command = receive_command()) {
    if (!command->allowlist.empty() && !load_filter(command->allowlist)) fail("apply seccomp");
    if (command->tasks.empty()) continue;
    const std::optional<protocol::Reply> reply =
        supervise_or_report_failure(command->tasks, child_signals.get(), starter);
    if (!reply) return;
    send_reply(*reply);
  }
}

}  // namespace
}  // namespace judge::sandbox::runner

int main() {
  namespace runner = judge::sandbox::runner;
  struct stat input {};
  if (::fstat(runner::judge_socket, &input) != 0 || !S_ISSOCK(input.st_mode)) {
    std::fputs("judge-runner is a part of judge, which starts it. Try: judge --help\n", stderr);
    return 2;
  }
  try {
    runner::serve();
    return 0;
  } catch (const std::exception& error) {
    runner::send_reply(runner::failure_reply(error));
    return 1;
  }
}
