#include "sandbox/filter.hpp"

#include <fcntl.h>
#include <sched.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>
#include <initializer_list>
#include <map>
#include <memory>
#include <mutex>
#include <tuple>

#include "sandbox/protocol.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::sandbox {
namespace {

// Names that this processor or this version of libseccomp does not have are ignored.
constexpr std::string_view calls_of_every_program = R"(
  open openat read readv pread64 preadv preadv2 write writev pwrite64 pwritev pwritev2 lseek close close_range
  sendfile dup dup2 dup3 pipe pipe2 eventfd2 recvfrom shutdown fsync fdatasync fadvise64 flock
  poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait
  stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2 readlink readlinkat
  getdents getdents64 getcwd chdir fchdir umask
  brk mmap mremap munmap mprotect madvise mincore msync membarrier
  futex set_robust_list set_tid_address rseq arch_prctl sched_yield sched_getaffinity
  sched_getparam sched_getscheduler sched_get_priority_max sched_get_priority_min getcpu
  rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait sigaltstack
  restart_syscall pause nanosleep clock_nanosleep alarm getitimer setitimer
  clock_gettime clock_getres gettimeofday time times getrusage getrlimit sysinfo uname getrandom
  getpid gettid getppid getpgrp getuid geteuid getgid getegid getresuid getresgid getgroups
  execve wait4 waitid exit exit_group)";

// Landlock decides in which folders these may be used.
constexpr std::string_view calls_that_write_files =
    "creat mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2 ftruncate "
    "copy_file_range";

constexpr std::string_view calls_of_the_runner = "sendmsg setpgid getpgid fchown setgroups capset";
// The runner makes these too.
constexpr std::string_view calls_of_a_fork_server = "recvmsg landlock_restrict_self seccomp";
constexpr std::string_view calls_that_change_user = "setresgid setresuid";

// These fail with EPERM. A call that is in no list fails with ENOSYS, which makes a C library fall
// back to an older call. That is wanted for clone3 and openat2, whose arguments a filter cannot
// see.
constexpr std::string_view calls_never_permitted =
    "socket truncate chmod fchmod fchmodat chown lchown fchownat utimensat link linkat "
    "symlink symlinkat setsid";

constexpr std::uint32_t refuse = SCMP_ACT_ERRNO(EPERM);
constexpr std::uint32_t allow = SCMP_ACT_ALLOW;
constexpr std::uint32_t end_with_sigsys = SCMP_ACT_KILL_PROCESS;
constexpr std::uint32_t pretend_success = SCMP_ACT_ERRNO(0);

scmp_arg_cmp equals(unsigned argument, scmp_datum_t value) {
  return {argument, SCMP_CMP_EQ, value, 0};
}
scmp_arg_cmp differs(unsigned argument, scmp_datum_t value) {
  return {argument, SCMP_CMP_NE, value, 0};
}
scmp_arg_cmp exceeds(unsigned argument, Bytes size) {
  return {argument, SCMP_CMP_GT, size.count, 0};
}
scmp_arg_cmp masked(unsigned argument, scmp_datum_t mask, scmp_datum_t value) {
  return {argument, SCMP_CMP_MASKED_EQ, mask, value};
}

// Rules for one call must not overlap, since libseccomp does not keep their order.
class FilterBuilder {
 public:
  explicit FilterBuilder(std::uint32_t otherwise)
      : context_{seccomp_init(otherwise), seccomp_release} {
    if (!context_) throw JudgeError{"cannot make a seccomp filter"};
    check(seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, SCMP_ACT_ERRNO(ENOSYS)));
  }

  // Makes the filter a binary search, which is longer than a list but quicker to run.
  void arrange_as_tree() { check(seccomp_attr_set(context_.get(), SCMP_FLTATR_CTL_OPTIMIZE, 2)); }

  void add(std::uint32_t action, std::string_view calls,
           std::initializer_list<scmp_arg_cmp> conditions = {}) {
    for (const std::string_view name : split_tokens(calls)) {
      const int number = seccomp_syscall_resolve_name(std::string{name}.c_str());
      if (number < 0) continue;
      check(seccomp_rule_add_array(context_.get(), action, number,
                                   static_cast<unsigned>(conditions.size()), conditions.begin()));
    }
  }

  void allow_values(std::string_view call, unsigned argument,
                    std::initializer_list<scmp_datum_t> values) {
    for (const scmp_datum_t value : values) add(allow, call, {equals(argument, value)});
  }

  // Returns the compiled filter. libseccomp can only write it to a descriptor, and a pipe is safe
  // from a full disk or a limit on file size. Our filters are under one page, which any pipe holds.
  [[nodiscard]] std::vector<sock_filter> finish() const {
    std::array<int, 2> ends{};
    if (::pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) != 0) throw_errno("make a pipe");
    const Descriptor reader{ends[0]};
    const Descriptor writer{ends[1]};
    check(seccomp_export_bpf(context_.get(), writer.get()));
    std::vector<sock_filter> program(BPF_MAXINSNS);
    const ssize_t bytes = ::read(reader.get(), program.data(), program.size() * sizeof program[0]);
    if (bytes <= 0) throw_errno("make a seccomp filter");
    program.resize(static_cast<std::size_t>(bytes) / sizeof program[0]);
    return program;
  }

 private:
  static void check(int result) {
    errno = -result;
    if (result < 0) throw_errno("make a seccomp filter");
  }

  std::unique_ptr<void, void (*)(void*)> context_;
};

std::vector<sock_filter> build_allowlist() {
  FilterBuilder filter{SCMP_ACT_ERRNO(ENOSYS)};
  filter.arrange_as_tree();
  filter.add(allow, calls_of_every_program);
  filter.add(allow, calls_that_write_files);
  filter.add(allow, calls_of_the_runner);
  filter.add(allow, calls_of_a_fork_server);
  filter.add(allow, calls_that_change_user);
  filter.add(refuse, calls_never_permitted);

  constexpr scmp_datum_t forbidden_flags = CLONE_NEWNS | CLONE_NEWCGROUP | CLONE_NEWUTS |
                                           CLONE_NEWIPC | CLONE_NEWUSER | CLONE_NEWPID |
                                           CLONE_NEWNET | CLONE_PARENT;
  filter.add(allow, "clone", {masked(0, forbidden_flags, 0)});
  filter.add(allow, "fork vfork kill tgkill tkill setrlimit");
  filter.add(allow, "prlimit64", {equals(0, 0)});
  filter.allow_values("prctl", 0, {PR_SET_NAME, PR_GET_NAME, PR_SET_PDEATHSIG});
  // On arm64 the JVM asks for the length of the vector registers, and older ones crash without it.
  filter.allow_values("prctl", 0, {PR_SVE_GET_VL});
  filter.allow_values("fcntl", 1,
                      {F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK,
                       F_SETLK, F_SETLKW, F_SETOWN, F_SETSIG});
  filter.allow_values("ioctl", 1, {TCGETS, TIOCGWINSZ, FIOCLEX, FIONCLEX, FIONBIO, FIONREAD});
  filter.add(allow, "socketpair", {equals(0, AF_UNIX)});
  // Without an address, sendto can reach only the other end of a socket pair.
  filter.add(allow, "sendto", {equals(4, 0)});
  // Other modes reserve space beyond the limit on file size.
  filter.add(allow, "fallocate", {equals(1, 0)});
  return filter.finish();
}

void restrict_processes(FilterBuilder& filter, Role role) {
  if (role != Role::compiler) {
    filter.add(refuse, "clone", {masked(0, CLONE_THREAD, 0)});
    filter.add(refuse, "fork vfork");
  }
  filter.add(refuse, "kill tgkill tkill", {differs(0, protocol::pid_placeholder)});
  filter.add(refuse, "prctl", {equals(0, PR_SET_PDEATHSIG)});
  filter.add(refuse, calls_of_a_fork_server);
}

void restrict_memory(FilterBuilder& filter, const FilterProfile& profile) {
  if (profile.role == Role::compiler) return;
  // Shared anonymous memory would let a program hold pages that its resident size does not show.
  filter.add(refuse, "mmap", {masked(3, MAP_SHARED | MAP_ANONYMOUS, MAP_SHARED | MAP_ANONYMOUS)});
  const Bytes trapped = profile.traps.mapping;
  const Bytes largest = profile.largest_allocation;
  if (trapped != Bytes{} && (largest == Bytes{} || trapped < largest)) {
    filter.add(end_with_sigsys, "mmap", {exceeds(1, trapped), masked(3, MAP_SHARED, 0)});
    filter.add(end_with_sigsys, "mremap", {exceeds(2, trapped)});
  } else if (largest != Bytes{}) {
    filter.add(end_with_sigsys, "mmap",
               {exceeds(1, largest), masked(2, PROT_WRITE, PROT_WRITE), masked(3, MAP_SHARED, 0)});
    filter.add(end_with_sigsys, "mremap", {exceeds(2, largest)});
  }
}

void trap_signal(FilterBuilder& filter, scmp_datum_t signal) {
  const scmp_arg_cmp to_itself = equals(0, protocol::pid_placeholder);
  filter.add(end_with_sigsys, "kill tkill", {to_itself, masked(1, UINT32_MAX, signal)});
  filter.add(end_with_sigsys, "tgkill", {to_itself, masked(2, UINT32_MAX, signal)});
  // A handler may send the signal again, as Python's does for SIGINT. It would then seem to be the
  // program's own.
  filter.add(pretend_success, "rt_sigaction", {equals(0, signal), differs(1, 0)});
}

// Keeps all that a submission writes where the runner can measure it.
void keep_folder_measurable(FilterBuilder& filter) {
  for (const scmp_datum_t right : {S_IRUSR, S_IXUSR}) {
    filter.add(refuse, "mkdir", {masked(1, right, 0)});
    filter.add(refuse, "mkdirat", {masked(2, right, 0)});
    filter.add(pretend_success, "umask", {masked(0, right, right)});
  }
  // A thread with descriptors of its own could hold removed files unseen.
  filter.add(refuse, "clone", {masked(0, CLONE_FILES, 0)});
  filter.add(refuse, "close_range", {masked(2, CLOSE_RANGE_UNSHARE, CLOSE_RANGE_UNSHARE)});
  // This could fill a disk between two measurements. The C library writes the bytes instead.
  filter.add(SCMP_ACT_ERRNO(EOPNOTSUPP), "fallocate");
  // Python and Java would ignore the signal for a file that is too large, and fail in some other
  // way.
  filter.add(pretend_success, "rt_sigaction", {equals(0, SIGXFSZ), differs(1, 0)});
}

// Libraries that copy a file also copy its mode, its dates and its attributes, and give up if they
// are refused.
void let_files_be_copied(FilterBuilder& filter) {
  filter.add(pretend_success, "chmod fchmod fchmodat utimensat");
  filter.add(SCMP_ACT_ERRNO(ENOTSUP), "listxattr llistxattr flistxattr");
}

void restrict_files(FilterBuilder& filter, const FilterProfile& profile) {
  if (profile.has_own_folder) {
    if (profile.role == Role::submission) keep_folder_measurable(filter);
    let_files_be_copied(filter);
  } else if (profile.role == Role::submission) {
    filter.add(refuse, calls_that_write_files);
  }
  for (const auto& [call, flags] : {std::pair{"open", 1U}, std::pair{"openat", 2U}}) {
    if (profile.open_guard == OpenGuard::truncation) {
      // These two access modes ask for no right to write, yet O_TRUNC still empties the file.
      filter.add(refuse, call, {masked(flags, O_ACCMODE | O_TRUNC, O_RDONLY | O_TRUNC)});
      filter.add(refuse, call, {masked(flags, O_ACCMODE | O_TRUNC, O_ACCMODE | O_TRUNC)});
    } else if (profile.open_guard == OpenGuard::writing) {
      for (const scmp_datum_t flag : {O_WRONLY, O_RDWR, O_CREAT, O_TRUNC}) {
        filter.add(SCMP_ACT_ERRNO(EACCES), call, {masked(flags, flag, flag)});
      }
    }
  }
}

// The kernel ignores the high 32 bits of some arguments. A program cannot set them to get past the
// `equals` rules here, because the allowlist accepts only exact 64-bit values.
std::vector<sock_filter> build_restrictions(const FilterProfile& profile) {
  FilterBuilder filter{allow};
  filter.add(refuse, calls_of_the_runner);
  // Make sets its user to what it is already before each command, and gives up if that fails.
  const bool builds_project = profile.role == Role::compiler && profile.has_own_folder;
  filter.add(builds_project ? pretend_success : refuse, calls_that_change_user);
  if (!profile.is_fork_server) restrict_processes(filter, profile.role);
  filter.add(refuse, "fcntl", {equals(1, F_SETOWN)});  // One more way to send signals.
  // Some solutions ask for a larger stack and exit if that fails. They already have one, so the
  // call succeeds and does nothing.
  filter.add(pretend_success, "prlimit64", {differs(2, 0)});
  filter.add(pretend_success, "setrlimit");
  restrict_memory(filter, profile);
  restrict_files(filter, profile);
  if (profile.traps.signal != 0)
    trap_signal(filter, static_cast<scmp_datum_t>(profile.traps.signal));
  if (profile.traps.threads) {
    filter.add(end_with_sigsys, "clone", {masked(0, CLONE_THREAD, CLONE_THREAD)});
  }
  return filter.finish();
}

}  // namespace

const std::vector<sock_filter>& allowlist() {
  static const std::vector<sock_filter> filter = build_allowlist();
  return filter;
}

const std::vector<sock_filter>& restrictions_for(const FilterProfile& profile) {
  static std::mutex mutex;
  using Key = std::tuple<Role, bool, OpenGuard, Bytes, int, Bytes, bool, bool>;
  static std::map<Key, std::vector<sock_filter>> filters;
  const std::lock_guard lock{mutex};
  const auto& [signal, mapping, threads] = profile.traps;
  auto& filter =
      filters[{profile.role, profile.has_own_folder, profile.open_guard, profile.largest_allocation,
               signal, mapping, threads, profile.is_fork_server}];
  if (filter.empty()) filter = build_restrictions(profile);
  return filter;
}

}  // namespace judge::sandbox
