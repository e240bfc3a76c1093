#include "toolchain/failure.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <span>

#include "support/files.hpp"
#include "support/text.hpp"

namespace judge::toolchain {
namespace {

using sandbox::Ending;

// What compilers and linkers print, in the C locale, when the machine fails them.
constexpr std::string_view machine_errors[] = {
    "No space left on device",
    "Disk quota exceeded",
    "Input/output error",
    "Read-only file system",
    "Too many open files",
    "Resource temporarily unavailable",
    "Killed signal terminated",
    "Terminated signal terminated",
    "Hangup signal terminated",
    "Interrupt signal terminated",
    "terminated with signal 9",
    "terminated with signal 15",
    "(SIGKILL)",
    "(SIGTERM)",
    "unable to create native thread",
    // The sandbox kills a compiler that grows too large, so a refused allocation is the machine's.
    "out of memory allocating",
    "memory exhausted",
    "Cannot allocate memory",
    "LLVM ERROR: out of memory",
};

// With one of these in the log, even an error in the source's own lines may have another cause.
constexpr std::string_view ambiguous_errors[] = {
    "internal compiler error", "PCH", "precompiled header", "ld returned", "linking with"};

constexpr std::string_view file_size_errors[] = {"File size limit exceeded", "File too large",
                                                 "SIGXFSZ"};

// Whether the log has one of `messages`. Compilers quote the source, so a message that the source
// also contains does not count.
bool shows_any(std::string_view log, std::span<const std::string_view> messages,
               std::string_view source = {}) {
  return std::ranges::any_of(messages, [&](std::string_view text) {
    return contains(log, text) && !contains(source, text);
  });
}

// Whether the log names a line of `file`, as in "Main.cpp:12" or Python's `"Main.py", line 12`.
bool points_into(std::string_view log, const std::string& file) {
  for (auto at = log.find(file); at != std::string_view::npos; at = log.find(file, at + 1)) {
    const std::string_view rest = log.substr(at + file.size());
    if (rest.starts_with("\", line") || (rest.size() > 1 && rest[0] == ':' && is_digit(rest[1]))) {
      return true;
    }
  }
  return false;
}

// Whether a system header was refused a file that it includes. That means the sandbox allows too
// little on this machine, which is not the student's fault.
bool is_refused_system_include(std::string_view line, std::string_view source) {
  return line.starts_with('/') && line.ends_with(": Permission denied") &&
         contains(line, ": fatal error: ") && !contains(source, line.substr(0, line.find(':')));
}

bool stopped_from_outside(const sandbox::Outcome& outcome) {
  return outcome.signal == SIGKILL || outcome.signal == SIGTERM || outcome.signal == SIGINT ||
         outcome.signal == SIGHUP;
}

// Whether the judge runs under a low `ulimit -f`, which compilers inherit.
bool machine_limits_file_size() {
  rlimit limit{};
  return ::getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < mebibytes(512).count;
}

}  // namespace

Cause cause_of_failure(const sandbox::Outcome& outcome, std::string_view log,
                       const BuildInput& input) {
  if ((outcome.signal == SIGXFSZ || outcome.ending == Ending::output_limit ||
       shows_any(log, file_size_errors)) &&
      machine_limits_file_size()) {
    return Cause::machine;
  }
  const std::string code = input.all_code();
  switch (outcome.ending) {
    case Ending::time_limit:
    case Ending::memory_limit:
    case Ending::output_limit:
      return Cause::source;
    case Ending::idle_limit:
      if (input.build) return Cause::source;
      // A source can make its compiler wait only by including one of the compiler's own pipes.
      return contains(code, "/dev") || contains(code, "/proc") ? Cause::source : Cause::machine;
    case Ending::signalled:
      return stopped_from_outside(outcome) ? Cause::machine : Cause::unclear;
    case Ending::exited:
      break;
  }
  if (shows_any(log, machine_errors, code)) return Cause::machine;
  for (const auto line : split_lines(log)) {
    if (is_refused_system_include(line, code)) return Cause::machine;
  }
  if (shows_any(log, ambiguous_errors) || !contains(ascii_lower(log), "error"))
    return Cause::unclear;
  const auto is_named = [&](const auto& file) {
    return points_into(log, fs::path{file.first}.filename());
  };
  return std::ranges::any_of(input.files, is_named) ? Cause::source : Cause::unclear;
}

std::string describe_machine_failure(const sandbox::Outcome& outcome, std::string_view log) {
  for (const auto line : split_lines(log)) {
    if (shows_any(line, machine_errors) || shows_any(line, file_size_errors) ||
        is_refused_system_include(line, "")) {
      return std::string{clip(trim(line), 300)};
    }
  }
  return "it " + sandbox::describe(outcome);
}

std::string note_on_ending(const sandbox::Outcome& outcome, std::string_view log,
                           const Limits& limits) {
  const auto over = [](const std::string& limit, std::string_view what) {
    return fmt::format("Compilation was stopped: it needs more than {} of {}.\n", limit, what);
  };
  if (outcome.ending == Ending::time_limit) return over(to_string(limits.time), "CPU time");
  if (outcome.ending == Ending::memory_limit || contains(log, "java.lang.OutOfMemoryError")) {
    return over(to_string(limits.memory), "memory");
  }
  if (outcome.ending == Ending::output_limit || shows_any(log, file_size_errors)) {
    return over(to_string(limits.output), "output");
  }
  if (outcome.ending == Ending::exited && !trim(log).empty()) return "";
  return fmt::format("The compiler {}.\n", sandbox::describe(outcome));
}

}  // namespace judge::toolchain
