#include "sandbox/runner/supervisor.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/signalfd.h>

#include <algorithm>
#include <deque>

#include "sandbox/runner/program.hpp"
#include "sandbox/runner/relay.hpp"

namespace judge::sandbox::runner {
namespace {

using namespace std::literals;

// Finding a compiler's processes means listing all of the machine's, so it is done less often.
constexpr Duration process_period = 5ms;
constexpr Duration group_period = 25ms;
// A look that comes late, on a busy machine, says little about the time before it.
constexpr Duration longest_idle_step = 50ms;

bool holds_unread_bytes(const Descriptor& pipe) {
  int count = 0;
  return ::ioctl(pipe.get(), FIONREAD, &count) == 0 && count > 0;
}

// A pipe belongs to its maker, and opening /dev/stdout checks that.
void hand_to_user(int pipe, const Task& task) {
  if (task.job.user != 0 && ::fchown(pipe, task.job.user, task.job.user) != 0) {
    fail("hand over a pipe");
  }
}

class Supervisor {
 public:
  Supervisor(const std::vector<Task>& tasks, int child_signals)
      : tasks_{tasks}, child_signals_{child_signals} {
    if (tasks.size() == 2) {
      for (const Task& task : tasks) relays_.emplace_back(task.descriptors[protocol::output].get());
    }
    for (std::size_t i = 0; i < tasks.size(); ++i) programs_.emplace_back(tasks[i], streams_for(i));
    for (Relay& relay : relays_) relay.close_program_ends();
  }

  std::optional<protocol::Reply> run() {
    const Duration period = tasks_[0].job.starts_processes ? group_period : process_period;
    Clock::time_point last_look = Clock::now();
    while (!std::ranges::all_of(programs_, &Program::ended)) {
      if (!wait_until(last_look + period)) return {};
      const Clock::time_point now = Clock::now();
      if (now < last_look + period) continue;
      look(std::min(std::chrono::duration_cast<Duration>(now - last_look), longest_idle_step));
      last_look = now;
    }
    for (Relay& relay : relays_) relay.drain();
    protocol::Reply reply{.first_to_end = first_to_end_.value_or(0)};
    for (std::size_t i = 0; i < programs_.size(); ++i) {
      reply.reports.at(i) = programs_[i].report();
      if (sent_too_much(i)) reply.reports.at(i).ending = Ending::output_limit;
    }
    return reply;
  }

 private:
  [[nodiscard]] Streams streams_for(std::size_t i) const {
    const auto& given = tasks_[i].descriptors;
    Streams streams{given[protocol::input].get(), given[protocol::output].get(),
                    given[protocol::errors].get()};
    if (!relays_.empty()) {
      streams.input = relays_[1 - i].receiver_end();
      streams.output = relays_[i].sender_end();
      hand_to_user(streams.input, tasks_[i]);
    }
    hand_to_user(streams.output, tasks_[i]);
    hand_to_user(streams.errors, tasks_[i]);
    return streams;
  }

  [[nodiscard]] bool sent_too_much(std::size_t i) const {
    return !relays_.empty() && relays_[i].bytes_sent() > tasks_[i].job.output_bytes;
  }

  // Handles what happens first, or nothing. Returns false if the judge has gone.
  bool wait_until(Clock::time_point deadline) {
    std::array<pollfd, 2 + protocol::max_jobs> events{
        {{judge_socket, POLLIN, 0}, {child_signals_, POLLIN, 0}}};
    for (std::size_t i = 0; i < relays_.size(); ++i) events.at(2 + i) = relays_[i].awaited();
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    ::poll(events.data(), 2 + relays_.size(), std::max(0, static_cast<int>(left.count())));

    if (events[0].revents != 0) {
      const std::optional<Received> order = receive_order();
      if (!order) return false;
      programs_.at(order->job_to_stop).stop(Ending::output_limit);
    }
    if (events[1].revents != 0) collect_ended();
    for (std::size_t i = 0; i < relays_.size(); ++i) {
      if (events.at(2 + i).revents != 0) relays_[i].move_on();
      if (sent_too_much(i)) programs_[i].stop(Ending::output_limit);
      if (programs_[i].ended()) relays_[i].pass_on_end();
    }
    return true;
  }

  void collect_ended() {
    signalfd_siginfo signal{};
    if (::read(child_signals_, &signal, sizeof signal) < 0) return;
    for (std::uint32_t i = 0; i < programs_.size(); ++i) {
      if (programs_[i].collect() && !first_to_end_) first_to_end_ = i;
    }
  }

  // Time is idle only if nothing at all could move: no program, no relay and not the judge. So a
  // busy machine cannot make it so, and neither can a slow partner in a dialogue.
  void look(Duration since_last) {
    bool busy = false;
    for (std::size_t i = 0; i < programs_.size(); ++i) {
      busy = busy || holds_unread_bytes(tasks_[i].descriptors[protocol::output]) ||
             holds_unread_bytes(tasks_[i].descriptors[protocol::errors]);
      if (programs_[i].inspect()) {
        busy = true;
      } else if (!relays_.empty()) {
        // It may have closed its output and be waiting for an answer. But if it has just ended,
        // that has to be on record before its partner can react.
        collect_ended();
        relays_[i].pass_on_end();
      }
    }
    for (const Relay& relay : relays_) {
      pollfd event = relay.awaited();
      busy = busy || ::poll(&event, 1, 0) > 0;
    }
    // The submission comes first, and so takes the blame for a deadlock.
    const auto waiting = std::ranges::find(programs_, false, &Program::ended);
    if (!busy && waiting != programs_.end()) waiting->add_idle_time(since_last);
  }

  const std::vector<Task>& tasks_;
  int child_signals_;
  std::vector<Relay> relays_;  // In a dialogue, one for each program's output.
  std::deque<Program> programs_;
  std::optional<std::uint32_t> first_to_end_;
};

}  // namespace

std::optional<protocol::Reply> supervise(const std::vector<Task>& tasks, int child_signals) {
  return Supervisor{tasks, child_signals}.run();
}

}  // namespace judge::sandbox::runner
