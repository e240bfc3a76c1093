#include <fmt/format.h>

#include <array>
#include <csignal>

#include "sandbox/request.hpp"

namespace judge::sandbox {
namespace {

struct SignalWords {
  int number;
  const char* words;
};

constexpr std::array signal_words{
    SignalWords{SIGSEGV, "SIGSEGV (segmentation fault: an invalid memory access)"},
    SignalWords{SIGABRT, "SIGABRT (aborted: a failed assertion or an uncaught exception)"},
    SignalWords{SIGFPE, "SIGFPE (arithmetic error, such as a division by zero)"},
    SignalWords{SIGILL, "SIGILL (illegal instruction, often from undefined behaviour)"},
    SignalWords{SIGTRAP, "SIGTRAP (a trap, often from undefined behaviour)"},
    SignalWords{SIGBUS, "SIGBUS (bus error: an invalid memory access)"},
    SignalWords{SIGKILL, "SIGKILL (killed)"},
    SignalWords{SIGTERM, "SIGTERM (terminated)"},
    SignalWords{SIGINT, "SIGINT (interrupted)"},
    SignalWords{SIGPIPE, "SIGPIPE (wrote to a closed pipe)"},
    SignalWords{SIGALRM, "SIGALRM (its own timer ran out)"},
};

std::string describe_signal(int number) {
  for (const SignalWords& signal : signal_words) {
    if (signal.number == number) return signal.words;
  }
  return fmt::format("signal {}", number);
}

}  // namespace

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
  return "went over its output limit";
}

}  // namespace judge::sandbox
