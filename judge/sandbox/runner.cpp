#include "sandbox/runner.hpp"

#include <poll.h>

#include <cerrno>
#include <span>

#include "sandbox/channel.hpp"
#include "sandbox/filter.hpp"
#include "sandbox/layers.hpp"
#include "sandbox/run.hpp"
#include "support/error.hpp"

namespace judge::sandbox {
namespace {

// Reads the programs' output until the runner answers.
protocol::Reply await_reply(const Channel& channel, std::span<Run> runs) {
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

  protocol::Reply execute(std::span<Run> runs) {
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
};

Runner::Runner(Policy policy, Kernel kernel)
    : state_{new State{policy, {JobContext{kernel}, JobContext{kernel}}}} {}

Runner::~Runner() = default;

Outcome Runner::run(const Request& request) {
  Run run{request, state_->contexts[0]};
  return run.finish(state_->execute({&run, 1}).reports[0]);
}

Dialogue Runner::converse(const Request& submission, const Request& interactor) {
  std::array runs{Run{submission, state_->contexts[0]}, Run{interactor, state_->contexts[1]}};
  const protocol::Reply reply = state_->execute(runs);
  return {.submission = runs[0].finish(reply.reports[0]),
          .interactor = runs[1].finish(reply.reports[1]),
          .interactor_ended_first = reply.first_to_end == 1};
}

}  // namespace judge::sandbox
