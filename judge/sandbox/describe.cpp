#include <fmt/format.h>

#include <array>
#include <csignal>

#include "sandbox/request.hpp"

namespace judge::sandbox {
namespace {

struct SignalDescription {
  int number;
  const char* text;
};

constexpr std::array signal_descriptions{
    SignalDescription{SIGSEGV, "SIGSEGV (segmentation fault: an invalid memory access)"},
    SignalDescription{SIGABRT, "SIGABRT (aborted: a failed assertion or an uncaught exception)"},
    SignalDescription{SIGFPE, "SIGFPE (arithmetic error, such as a division by zero)"},
    SignalDescription{SIGILL, "SIGILL (illegal instruction, often from undefined behaviour)"},
    SignalDescription{SIGTRAP, "SIGTRAP (a trap, often from undefined behaviour)"},
    SignalDescription{SIGBUS, "SIGBUS (bus error: an invalid memory access)"},
    SignalDescription{SIGKILL, "SIGKILL (killed)"},
    SignalDescription{SIGTERM, "SIGTERM (terminated)"},
    SignalDescription{SIGINT, "SIGINT (interrupted)"},
    SignalDescription{SIGHUP, "SIGHUP (hung up)"},
    SignalDescription{SIGSTOP, "SIGSTOP (suspended)"},
    SignalDescription{SIGPIPE, "SIGPIPE (wrote to a closed pipe)"},
    SignalDescription{SIGALRM, "SIGALRM (its own timer ran out)"},
};

}  // namespace

std::string describe_signal(int number) {
  for (const SignalDescription& signal : signal_descriptions) {
    if (signal.number == number) return signal.text;
  }
  return fmt::format("signal {}", number);
}

std::string describe(FolderExcess excess, Bytes limit) {
  switch (excess) {
    case FolderExcess::bytes:
      return fmt::format("wrote more than {} to files", to_string(limit));
    case FolderExcess::files:
      return fmt::format("made more than {} files", max_new_files);
    case FolderExcess::folders:
      return fmt::format("made more than {} folders", max_new_folders);
    case FolderExcess::none:
      break;
  }
  return "printed more than " + to_string(limit);
}

std::string describe(const Outcome& outcome) {
  switch (outcome.ending) {
    case Ending::exited:
      return fmt::format("exited with code {}", outcome.exit_code);
    case Ending::signalled:
      return "was killed by " + describe_signal(outcome.signal);
    case Ending::time_limit:
      return "went over its time limit";
    case Ending::idle_limit:
      return "was stopped after sleeping or waiting for too long";
    case Ending::memory_limit:
      return "went over its memory limit";
    case Ending::output_limit:
      break;
  }
  if (outcome.excess == FolderExcess::files || outcome.excess == FolderExcess::folders) {
    return describe(outcome.excess, {});
  }
  return "went over its output limit";
}

}  // namespace judge::sandbox
