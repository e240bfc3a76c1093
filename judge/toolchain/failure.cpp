#include "toolchain/failure.hpp"

#include <fmt/format.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>
#include <span>

#include "support/text.hpp"

namespace judge::toolchain {
namespace {

using sandbox::Ending;

// As compilers and linkers print them in the C locale.
constexpr std::string_view machine_signs[] = {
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
    // The sandbox stops a compiler that grows too large; only the machine refuses it memory.
    "out of memory allocating",
    "memory exhausted",
    "Cannot allocate memory",
    "LLVM ERROR: out of memory",
};

// An error may be reported beside these, and still not be the source's.
constexpr std::string_view doubtful_signs[] = {"internal compiler error", "PCH",
                                               "precompiled header", "ld returned", "linking with"};

constexpr std::string_view file_size_signs[] = {"File size limit exceeded", "File too large",
                                                "SIGXFSZ"};

// Compilers quote the source, so a sign that is in it too says nothing.
bool shows_any(std::string_view log, std::span<const std::string_view> signs,
               std::string_view source = {}) {
  return std::ranges::any_of(
      signs, [&](std::string_view sign) { return contains(log, sign) && !contains(source, sign); });
}

// "Main.cpp:12", or Python's `"Main.py", line 12`.
bool points_into(std::string_view log, const std::string& file) {
  for (auto at = log.find(file); at != std::string_view::npos; at = log.find(file, at + 1)) {
    const std::string_view rest = log.substr(at + file.size());
    if (rest.starts_with("\", line") || (rest.size() > 1 && rest[0] == ':' && is_digit(rest[1]))) {
      return true;
    }
  }
  return false;
}

// An installed header that may not read one of its own: the sandbox is too narrow for this machine.
bool is_refused_system_include(std::string_view line, std::string_view source) {
  return line.starts_with('/') && line.ends_with(": Permission denied") &&
         contains(line, ": fatal error: ") && !contains(source, line.substr(0, line.find(':')));
}

bool stopped_from_outside(const sandbox::Outcome& outcome) {
  return outcome.signal == SIGKILL || outcome.signal == SIGTERM || outcome.signal == SIGINT ||
         outcome.signal == SIGHUP;
}

// As under `ulimit -f`, which compilers inherit.
bool machine_limits_file_size() {
  rlimit limit{};
  return ::getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < mebibytes(512).count;
}

}  // namespace

Blame blame_for(const sandbox::Outcome& outcome, std::string_view log, const Unit& unit) {
  if ((outcome.signal == SIGXFSZ || outcome.ending == Ending::output_limit ||
       shows_any(log, file_size_signs)) &&
      machine_limits_file_size()) {
    return Blame::machine;
  }
  switch (outcome.ending) {
    case Ending::time_limit:
    case Ending::memory_limit:
    case Ending::output_limit:
      return Blame::source;
    case Ending::idle_limit:
      // A source can make its compiler wait only by including one of the compiler's own pipes.
      return contains(unit.text(), "/dev") || contains(unit.text(), "/proc") ? Blame::source
                                                                             : Blame::machine;
    case Ending::signalled:
      return stopped_from_outside(outcome) ? Blame::machine : Blame::unclear;
    case Ending::exited:
      break;
  }
  if (shows_any(log, machine_signs, unit.text())) return Blame::machine;
  for (const auto line : split_lines(log)) {
    if (is_refused_system_include(line, unit.text())) return Blame::machine;
  }
  if (shows_any(log, doubtful_signs) || !contains(ascii_lower(log), "error")) return Blame::unclear;
  return points_into(log, unit.main.filename()) ? Blame::source : Blame::unclear;
}

std::string machine_trouble(const sandbox::Outcome& outcome, std::string_view log) {
  for (const auto line : split_lines(log)) {
    if (shows_any(line, machine_signs) || shows_any(line, file_size_signs) ||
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
  if (outcome.ending == Ending::output_limit || shows_any(log, file_size_signs)) {
    return over(to_string(limits.output), "output");
  }
  if (outcome.ending == Ending::exited && !trim(log).empty()) return "";
  return fmt::format("The compiler {}.\n", sandbox::describe(outcome));
}

std::string without_mention_of(std::string_view log, const std::filesystem::path& header) {
  std::string result;
  for (const auto line : split_lines(log)) {
    if (contains(line, header.native()) || trim(line).starts_with("from <command-line>")) {
      if (result.ends_with(",\n")) result[result.size() - 2] = ':';
      continue;
    }
    result.append(line).push_back('\n');
  }
  return result;
}

}  // namespace judge::toolchain
