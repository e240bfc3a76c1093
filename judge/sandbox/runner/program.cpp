#include "sandbox/runner/program.hpp"

#include <sys/resource.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>

#include "sandbox/runner/folder_use.hpp"

namespace judge::sandbox::runner {
namespace {

Duration duration_of(const timeval& time) {
  return std::chrono::seconds{time.tv_sec} + Duration{time.tv_usec};
}

}  // namespace

Program::Program(const Task& task, const Streams& streams, Starter& starter)
    : task_{task}, process_{starter.start(task, streams)} {}

Program::~Program() {
  if (!ended()) reap();
}

bool Program::inspect() {
  if (ended()) return false;
  const Sample now = job_.starts_processes ? sample_group(process_.pid, job_.limits_folder)
                                           : sample_process(process_.pid);
  peak_.cpu = std::max(peak_.cpu, now.cpu);
  peak_.resident_bytes = std::max(peak_.resident_bytes, now.resident_bytes);
  peak_.stack_bytes = std::max(peak_.stack_bytes, now.stack_bytes);
  if (now.resident_bytes > job_.memory_bytes || now.page_table_bytes > job_.memory_bytes ||
      now.threads > protocol::max_threads) {
    stop(Ending::memory_limit);
  }
  // It may run 10% over the limit, so that the grader can tell a near miss, which it runs again,
  // from a program that is far too slow.
  if (now.cpu.count() > job_.time_us + job_.time_us / 10) stop(Ending::time_limit);
  if (job_.wall_us > 0 && Clock::now() - start_ > Duration{job_.wall_us}) stop(Ending::idle_limit);
  inspect_folder();
  return now.busy;
}

void Program::inspect_folder() {
  if (stopped() || folder_excess(task_, process_.pid) == FolderExcess::none) return;
  // The program runs on meanwhile, so one look can add up files that never existed together.
  excess_ = folder_excess(task_, process_.pid);
  if (excess_ != FolderExcess::none) stop(Ending::output_limit);
}

void Program::add_idle_time(Duration time) {
  idle_ += time;
  if (idle_.count() <= job_.idle_us || stopped()) return;
  siginfo_t info{};
  ::waitid(P_PID, static_cast<id_t>(process_.pid), &info, WSTOPPED | WNOHANG | WNOWAIT);
  suspended_by_ = info.si_status;
  stop(Ending::idle_limit);
}

void Program::stop(Ending reason) {
  if (!stopped_for_) stopped_for_ = reason;
  if (!ended()) ::kill(-process_.pid, SIGKILL);
}

bool Program::collect() {
  if (ended()) return false;
  // WNOWAIT leaves it a zombie, so its id cannot be reused before reap() kills its process group.
  siginfo_t info{};
  ::waitid(P_PID, static_cast<id_t>(process_.pid), &info, WEXITED | WNOHANG | WNOWAIT);
  if (info.si_pid == 0) return false;
  reap();
  return true;
}

void Program::reap() {
  ::kill(-process_.pid, SIGKILL);
  protocol::JobReport report{.suspended_by = suspended_by_,
                             .wall_us = (Clock::now() - start_) / Duration{1}};
  Duration cpu{};
  // The runner is a subreaper, so this also waits for the orphaned processes of the group.
  int status = 0;
  rusage usage{};
  for (pid_t pid = 0; (pid = ::wait4(-process_.pid, &status, 0, &usage)) > 0;) {
    if (pid == process_.pid) report.wait_status = status;
    cpu += duration_of(usage.ru_utime) + duration_of(usage.ru_stime);
    peak_.resident_bytes =
        std::max(peak_.resident_bytes, static_cast<std::uint64_t>(usage.ru_maxrss) << 10);
  }
  report.cpu_us = std::max(cpu, peak_.cpu).count();
  report.memory_bytes = peak_.resident_bytes;
  report.stack_bytes = peak_.stack_bytes;
  const bool file_too_large =
      WIFSIGNALED(report.wait_status) && WTERMSIG(report.wait_status) == SIGXFSZ;
  if (job_.limits_folder && file_too_large) excess_ = FolderExcess::bytes;
  report.excess = excess_ != FolderExcess::none ? excess_ : folder_excess(task_, 0);
  report.ending = ending_of(report);
  report_ = report;
}

Ending Program::ending_of(const protocol::JobReport& report) const {
  if (report.excess != FolderExcess::none) return Ending::output_limit;
  if (stopped_for_) return *stopped_for_;
  const int signal = WIFSIGNALED(report.wait_status) ? WTERMSIG(report.wait_status) : 0;
  // Unless the judge has set traps, seccomp sends SIGSYS only for an allocation far over the limit.
  if (signal == SIGSYS || report.memory_bytes > job_.memory_bytes) return Ending::memory_limit;
  if (report.cpu_us > job_.time_us) return Ending::time_limit;
  if (signal == SIGXFSZ && job_.file_bytes > 0) return Ending::output_limit;
  return signal == 0 ? Ending::exited : Ending::signalled;
}

}  // namespace judge::sandbox::runner
