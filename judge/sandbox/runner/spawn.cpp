#include "sandbox/runner/spawn.hpp"

#include <linux/capability.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <csignal>
#include <string>

#include "sandbox/runner/system.hpp"

namespace judge::sandbox::runner {
namespace {

constexpr int kill_pipe_fd = 3;

// All that the child needs, and the place where it reports a failure. The child shares the runner's
// memory until it executes the program, so it must not allocate.
struct Launch {
  const Task& task;
  Streams streams;
  int kill_pipe = -1;
  pid_t runner = 0;
  std::vector<sock_filter> filter{};
  TaskWords words{};  // Each list ends with a null pointer.

  const char* failed_step = nullptr;
  int error = 0;
};

// Sets a resource limit. If the judge's own hard limit is lower, uses that one instead.
bool set_limit(int resource, rlim_t value) {
  rlimit limit{value, value};
  if (::setrlimit(resource, &limit) == 0) return true;
  if (::getrlimit(resource, &limit) != 0) return false;
  limit.rlim_cur = limit.rlim_max;
  return ::setrlimit(resource, &limit) == 0;
}

bool set_limits(const protocol::Job& job) {
  // A core limit of 0 still starts the system's crash reporter; exactly 1 does not.
  return set_limit(RLIMIT_CORE, 1) && set_limit(RLIMIT_CPU, cpu_backstop(job)) &&
         set_limit(RLIMIT_STACK, job.stack_bytes) && set_limit(RLIMIT_FSIZE, job.file_bytes) &&
         set_limit(RLIMIT_NOFILE, protocol::max_open_files);
}

// Makes the kernel kill the whole process group when the runner dies. PR_SET_PDEATHSIG reaches only
// one process, and a compiler has several. So the group holds the reading end of a pipe that is set
// to send it SIGKILL on any event, and only the runner holds the writing end.
bool arm_kill_pipe(int kill_pipe) {
  return ::fcntl(kill_pipe, F_SETOWN, -::getpid()) == 0 &&
         ::fcntl(kill_pipe, F_SETSIG, SIGKILL) == 0 && ::fcntl(kill_pipe, F_SETFL, O_ASYNC) == 0 &&
         ::dup2(kill_pipe, kill_pipe_fd) >= 0;
}

// This makes raw system calls, because the C library's versions would also act on the runner's
// threads.
bool become_user(const Task& task) {
  const uid_t id = task.job.user;
  return ::syscall(SYS_setgroups, task.groups.size(), task.groups.data()) == 0 &&
         ::syscall(SYS_setresgid, id, id, id) == 0 && ::syscall(SYS_setresuid, id, id, id) == 0;
}

// Under no_new_privs, not even root regains capabilities by executing a program.
bool drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, _LINUX_CAPABILITY_U32S_3> none{};
  return ::syscall(SYS_capset, &header, none.data()) == 0;
}

// Runs in the child. It returns only on failure, with words that fit in "cannot ... PROGRAM".
const char* confine_and_execute(Launch& launch) {
  const Task& task = launch.task;
  if (::setpgid(0, 0) != 0) return "make a process group for";
  if (::dup2(launch.streams.input, STDIN_FILENO) < 0 ||
      ::dup2(launch.streams.output, STDOUT_FILENO) < 0 ||
      ::dup2(launch.streams.errors, STDERR_FILENO) < 0) {
    return "connect the streams of";
  }
  if (launch.kill_pipe >= 0 && !arm_kill_pipe(launch.kill_pipe)) return "tie the runner to";
  if (launch.streams.control >= 0 && ::dup2(launch.streams.control, control_fd) < 0) {
    return "connect the runner to";
  }
  if (::chdir(launch.words.folder) != 0) return "enter the working folder of";
  if (!set_limits(task.job)) return "set the limits of";
  if (task.job.user != 0 && !become_user(task)) return "change the user of";
  if (!drop_capabilities()) return "drop the capabilities of";
  // This must come after the change of user, which would clear it.
  if (::prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || ::getppid() != launch.runner) {
    return "tie the runner to";
  }
  if (task.job.has_rules &&
      ::syscall(SYS_landlock_restrict_self, task.descriptors[protocol::rules].get(), 0) != 0) {
    return "apply Landlock to";
  }
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);
  if (!launch.filter.empty() && !load_filter(launch.filter)) return "apply seccomp to";
  const auto& [folder, arguments, environment] = launch.words;
  ::execve(arguments[0], const_cast<char* const*>(arguments.data()),
           const_cast<char* const*>(environment.data()));
  return "start";
}

int child_main(void* argument) {
  auto& launch = *static_cast<Launch*>(argument);
  launch.failed_step = confine_and_execute(launch);
  launch.error = errno;
  return 127;
}

// Works like vfork(), but gives the child its own stack, so that it may call functions.
pid_t start_child(Launch& launch) {
  alignas(16) static std::array<char, 32 << 10> stack;
  launch.filter = launch.task.filter;
  launch.failed_step = nullptr;
  const pid_t pid =
      ::clone(child_main, stack.data() + stack.size(), CLONE_VM | CLONE_VFORK | SIGCHLD, &launch);
  if (pid < 0) fail("start a process");
  if (launch.failed_step != nullptr) ::waitpid(pid, nullptr, 0);
  return pid;
}

}  // namespace

std::uint64_t cpu_backstop(const protocol::Job& job) {
  return static_cast<std::uint64_t>(job.time_us / 500'000 + 2);
}

void fill_in_pid(std::vector<sock_filter>& filter, pid_t pid) {
  for (sock_filter& instruction : filter) {
    if (instruction.k == protocol::pid_placeholder) instruction.k = static_cast<std::uint32_t>(pid);
  }
}

bool load_filter(std::vector<sock_filter>& filter) {
  fill_in_pid(filter, ::getpid());
  const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
  // Before Linux 5.16 a filter slows the program by a Spectre mitigation, unless it opts out.
  return ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, SECCOMP_FILTER_FLAG_SPEC_ALLOW,
                   &program) == 0 ||
         ::syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, 0, &program) == 0;
}

Spawned spawn(const Task& task, const Streams& streams) {
  Pipe kill_pipe = task.job.starts_processes ? make_pipe() : Pipe{};
  Launch launch{.task = task,
                .streams = streams,
                .kill_pipe = kill_pipe.reader.get(),
                .runner = ::getpid(),
                .words = words_of(task)};
  launch.words.arguments.push_back(nullptr);
  launch.words.environment.push_back(nullptr);

  // Executing a file that is open for writing fails with ETXTBSY. That can happen briefly to a
  // freshly written program, if the judge forked to start another runner while writing it.
  for (int attempts_left = 1000;; --attempts_left) {
    const pid_t pid = start_child(launch);
    if (launch.failed_step == nullptr) return {pid, std::move(kill_pipe.writer)};
    if (launch.error != ETXTBSY || attempts_left == 0) break;
    ::usleep(5000);
  }
  throw std::system_error{launch.error, std::generic_category(),
                          std::string{launch.failed_step} + " " + launch.words.arguments[0]};
}

}  // namespace judge::sandbox::runner
