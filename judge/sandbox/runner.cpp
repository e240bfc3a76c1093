#include "sandbox/runner.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <deque>
#include <span>

#include "sandbox/channel.hpp"
#include "sandbox/filter.hpp"
#include "sandbox/host_limits.hpp"
#include "sandbox/layers.hpp"
#include "sandbox/run.hpp"
#include "support/error.hpp"

namespace judge::sandbox {
namespace {

// Reads the programs' output until the runner answers.
protocol::Reply await_reply(const Channel& channel, std::deque<Run>& runs) {
  std::vector<pollfd> events{{channel.socket(), POLLIN, 0}};
  for (Run& run : runs) {
    for (const Capture& capture : run.captures()) events.push_back({capture.reader(), POLLIN, 0});
  }
  while (true) {
    if (::poll(events.data(), events.size(), -1) < 0) {
      if (errno == EINTR) continue;
      throw_errno("wait for a program");
    }
    if (events[0].revents != 0) return channel.receive();
    auto event = events.begin();
    for (std::uint32_t i = 0; i < runs.size(); ++i) {
      for (Capture& capture : runs[i].captures()) {
        if ((++event)->revents == 0) continue;
        capture.read_some();
        if (!capture.overflowed()) continue;
        event->fd = -1;
        if (!channel.send({.job_to_stop = i})) return channel.receive();
      }
    }
  }
}

// The kernel sends these for what a program does, and SIGABRT is how it gives up.
constexpr std::array signals_of_its_own_making{SIGSEGV, SIGBUS,    SIGFPE,  SIGILL,
                                               SIGTRAP, SIGABRT,   SIGPIPE, SIGXFSZ,
                                               SIGALRM, SIGVTALRM, SIGPROF};

// Returns the signal that ended or suspended a program, if another process may have sent it.
int doubtful_signal(const Outcome& outcome, const protocol::JobReport& report) {
  if (report.suspended_by != 0) return report.suspended_by;
  return std::ranges::count(signals_of_its_own_making, outcome.signal) > 0 ? 0 : outcome.signal;
}

// One program, or the two of a dialogue.
using Requests = std::initializer_list<const Request*>;

struct Attempt {
  std::vector<Outcome> outcomes{};  // One for each request.
  std::uint32_t first_to_end = 0;
  bool trapped = false;
  int doubtful_signal = 0;
};

}  // namespace

struct Runner::State {
  Policy policy;
  std::array<JobContext, protocol::max_jobs> contexts;
  std::optional<Channel> channel{};

  // Starts a new judge-runner and sends it its first command.
  void start_runner(protocol::Command command, std::string payload,
                    std::span<const int> descriptors) {
    if (contexts[0].kernel.seccomp) {
      const std::span filter{allowlist()};
      command.allowlist_length = static_cast<std::uint32_t>(filter.size());
      payload.insert(0, reinterpret_cast<const char*>(filter.data()), filter.size_bytes());
    }
    if (!channel.emplace().send(command, payload, descriptors)) {
      throw JudgeError{"judge-runner ended as soon as it had started"};
    }
  }

  protocol::Reply execute(std::deque<Run>& runs) {
    if (policy == Policy::required) require_layers(contexts[0].kernel);
    protocol::Command command{.job_count = static_cast<std::uint32_t>(runs.size())};
    std::string payload;
    std::vector<int> descriptors;
    for (std::size_t i = 0; i < runs.size(); ++i) {
      command.jobs.at(i) = runs[i].encode(payload, descriptors);
    }
    try {
      if (!channel || !channel->send(command, payload, descriptors)) {
        start_runner(command, payload, descriptors);
      }
      return await_reply(*channel, runs);
    } catch (...) {
      channel.reset();  // Closing the socket makes the runner kill whatever is still running.
      throw;
    }
  }

  Attempt attempt(Requests requests, const Traps& traps) {
    std::deque<Run> runs;
    for (const Request* request : requests) {
      runs.emplace_back(*request, contexts.at(runs.size()), traps);
    }
    const protocol::Reply reply = execute(runs);
    Attempt result{.first_to_end = reply.first_to_end};
    for (std::size_t i = 0; i < runs.size(); ++i) {
      const protocol::JobReport& report = reply.reports.at(i);
      const Outcome& outcome = result.outcomes.emplace_back(runs[i].finish(report));
      if (WIFSIGNALED(report.wait_status) && WTERMSIG(report.wait_status) == SIGSYS) {
        result.trapped = traps != Traps{};
      }
      if (const int signal = doubtful_signal(outcome, report)) result.doubtful_signal = signal;
    }
    return result;
  }

  // The kernel does not say who sent a signal, so a second run shows whether the program does.
  Attempt without_outside_signal(Requests requests, Attempt first) {
    Attempt second = attempt(requests, {.signal = first.doubtful_signal});
    if (second.trapped) return first;
    if (second.doubtful_signal == 0) return second;
    throw JudgeError{fmt::format(
        "something on this machine stopped a program twice, with {}; check whether the machine is "
        "out of memory or ends busy processes, and grade again",
        describe_signal(second.doubtful_signal))};
  }

  // Runs the programs, and again where the machine may have decided the outcome.
  Attempt run(Requests requests) {
    const Traps traps = traps_for_host_limits(**requests.begin());
    Attempt last = attempt(requests, traps);
    // Without a whole run under the traps, the program may have made such calls.
    const bool trapped = traps != Traps{} &&
                         (last.trapped || last.doubtful_signal != 0 || !contexts[0].kernel.seccomp);
    if (last.trapped) last = attempt(requests, {});
    if (last.doubtful_signal != 0) last = without_outside_signal(requests, std::move(last));
    for (auto outcome = last.outcomes.begin(); const Request* request : requests) {
      if (outcome->host_limit.empty()) {
        outcome->host_limit = host_limit_within_reach(*request, *outcome, trapped);
      }
      ++outcome;
    }
    return last;
  }
};

Runner::Runner(Policy policy, Kernel kernel)
    : state_{new State{policy, {JobContext{kernel}, JobContext{kernel}}}} {}

Runner::~Runner() = default;

Outcome Runner::run(const Request& request) {
  if (deadline_.is_never()) return std::move(state_->run({&request}).outcomes[0]);
  Request limited = request;
  limited.wall_limit = deadline_.left();
  if (deadline_.passed()) throw OutOfTime{};
  Outcome outcome = std::move(state_->run({&limited}).outcomes[0]);
  if (deadline_.passed()) throw OutOfTime{};
  return outcome;
}

Dialogue Runner::converse(const Request& submission, const Request& interactor) {
  Attempt both = state_->run({&submission, &interactor});
  return {.submission = std::move(both.outcomes[0]),
          .interactor = std::move(both.outcomes[1]),
          .interactor_ended_first = both.first_to_end == 1};
}

}  // namespace judge::sandbox
