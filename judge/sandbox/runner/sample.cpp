#include "sandbox/runner/sample.hpp"

#include <algorithm>
#include <cstdlib>
#include <ctime>
#include <string>
#include <vector>

#include "sandbox/runner/proc.hpp"
#include "sandbox/runner/system.hpp"

namespace judge::sandbox::runner {
namespace {

// Returns the value of a field of /proc/PID/status, or "". The kernel escapes a newline in a
// thread's name, so a program cannot forge a field.
const char* status_field(const std::string& status, const std::string& name) {
  const std::string label = "\n" + name + ":\t";
  const std::size_t at = status.find(label);
  return at == std::string::npos ? "" : &status[at + label.size()];
}

std::uint64_t status_number(const std::string& status, const std::string& name) {
  return std::strtoull(status_field(status, name), nullptr, 10);
}

Duration cpu_time(pid_t pid) {
  clockid_t clock{};
  timespec time{};
  if (::clock_getcpuclockid(pid, &clock) != 0 || ::clock_gettime(clock, &time) != 0) return {};
  return std::chrono::seconds{time.tv_sec} + Duration{time.tv_nsec / 1000};
}

enum class TimeOf : std::uint8_t { own, reaped_children };

Duration cpu_time_in_ticks(pid_t pid, TimeOf time_of) {
  const std::string stat = read_proc_file("/proc/" + std::to_string(pid) + "/stat");
  // After the name come eleven other fields, then user and system time, then the children's.
  std::size_t at = stat.rfind(')');
  for (int spaces = time_of == TimeOf::own ? 12 : 14; spaces > 0; --spaces) {
    if (at == std::string::npos) return {};
    at = stat.find(' ', at + 1);
  }
  if (at == std::string::npos) return {};
  char* rest = nullptr;
  const long long user = std::strtoll(&stat[at], &rest, 10);
  const long long system = std::strtoll(rest, nullptr, 10);
  return Duration{(user + system) * 1'000'000 / ::sysconf(_SC_CLK_TCK)};
}

}  // namespace

Sample sample_process(pid_t pid) {
  Sample sample{.cpu = cpu_time(pid)};
  // Some container kernels do not let one process read another's CPU clock.
  if (sample.cpu == Duration{}) sample.cpu = cpu_time_in_ticks(pid, TimeOf::own);
  // Each thread is read, because a process whose main thread has ended shows no memory or activity.
  const std::string tasks = "/proc/" + std::to_string(pid) + "/task/";
  const std::vector<pid_t> threads = ids_in(tasks);
  sample.threads = threads.size();
  for (const pid_t thread : threads) {
    const std::string status = read_proc_file(tasks + std::to_string(thread) + "/status");
    sample.resident_bytes = std::max(sample.resident_bytes, status_number(status, "VmRSS") << 10);
    sample.page_table_bytes =
        std::max(sample.page_table_bytes, status_number(status, "VmPTE") << 10);
    sample.stack_bytes = std::max(sample.stack_bytes, status_number(status, "VmStk") << 10);
    const char state = *status_field(status, "State");
    sample.busy = sample.busy || state == 'R' || state == 'D';
    if (sample.busy && sample.resident_bytes > 0) break;
  }
  return sample;
}

Sample sample_group(pid_t group, bool sums_memory) {
  Sample total;
  for (const pid_t pid : ids_in("/proc")) {
    if (::getpgid(pid) != group) continue;
    const Sample one = sample_process(pid);
    total.cpu += one.cpu + cpu_time_in_ticks(pid, TimeOf::reaped_children);
    total.resident_bytes = sums_memory ? total.resident_bytes + one.resident_bytes
                                       : std::max(total.resident_bytes, one.resident_bytes);
    total.page_table_bytes = std::max(total.page_table_bytes, one.page_table_bytes);
    total.threads += one.threads;
    total.busy = total.busy || one.busy;
  }
  return total;
}

}  // namespace judge::sandbox::runner
