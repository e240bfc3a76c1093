#include "sandbox/runner/supervisor.hpp"

#include <poll.h>
#include <sys/signalfd.h>

#include <algorithm>
#include <deque>

#include "sandbox/runner/program.hpp"
#include "sandbox/runner/relay.hpp"

namespace judge::sandbox::runner {
namespace {

using namespace std::literals;

// How often a program is measured. Finding a compiler's processes means listing all of the
// machine's, so that is done less often.
constexpr Duration process_period = 5ms;
constexpr Duration group_period = 25ms;
// One check adds at most this much idle time. On a busy machine a check can come late, and the
// program may have been working for most of the delay.
constexpr Duration longest_idle_step = 50ms;

// The separate user can open a pipe by a name such as /dev/stdout only if it owns the pipe.
void set_pipe_owner(int pipe, const Task& task) {
  if (task.job.user != 0 && ::fchown(pipe, task.job.user, task.job.user) != 0) {
    fail("hand over a pipe");
  }
}

class Supervisor {
 public:
  Supervisor(const std::vector<Task>& tasks, int child_signals, Starter& starter)
      : tasks_{tasks}, child_signals_{child_signals} {
    if (tasks.size() == 2) {
      for (const Task& task : tasks) relays_.emplace_back(task.descriptors[protocol::output].get());
    }
    for (std::size_t i = 0; i < tasks.size(); ++i) {
      programs_.emplace_back(tasks[i], streams_for(i), starter);
    }
    for (Relay& relay : relays_) relay.close_program_ends();
  }

  std::optional<protocol::Reply> run() {
    const Duration period = tasks_[0].job.starts_processes ? group_period : process_period;
    Clock::time_point last_check = Clock::now();
    while (!std::ranges::all_of(programs_, &Program::ended)) {
      if (!wait_until(last_check + period)) return {};
      const Clock::time_point now = Clock::now();
      if (now < last_check + period) continue;
      check_programs(
          std::min(std::chrono::duration_cast<Duration>(now - last_check), longest_idle_step));
      last_check = now;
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
      set_pipe_owner(streams.input, tasks_[i]);
    }
    set_pipe_owner(streams.output, tasks_[i]);
    set_pipe_owner(streams.errors, tasks_[i]);
    return streams;
  }

  [[nodiscard]] bool sent_too_much(std::size_t i) const {
    return !relays_.empty() && relays_[i].bytes_sent() > tasks_[i].job.output_bytes;
  }

  // Waits for events until `deadline` at most, and handles them. Returns false if the judge has
  // closed the socket.
  bool wait_until(Clock::time_point deadline) {
    std::array<pollfd, 2 + protocol::max_jobs> events{
        {{judge_socket, POLLIN, 0}, {child_signals_, POLLIN, 0}}};
    for (std::size_t i = 0; i < relays_.size(); ++i) events.at(2 + i) = relays_[i].poll_event();
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - Clock::now());
    ::poll(events.data(), 2 + relays_.size(), std::max(0, static_cast<int>(left.count())));

    if (events[0].revents != 0) {
      const std::optional<ReceivedCommand> command = receive_command();
      if (!command) return false;
      programs_.at(command->job_to_stop).stop(Ending::output_limit);
    }
    if (events[1].revents != 0) collect_ended();
    for (std::size_t i = 0; i < relays_.size(); ++i) {
      if (events.at(2 + i).revents != 0) relays_[i].transfer();
      if (sent_too_much(i)) programs_[i].stop(Ending::output_limit);
      if (programs_[i].ended()) relays_[i].forward_end_of_input();
    }
    return true;
  }

  void collect_ended() {
    signalfd_siginfo signal{};
    if (::read(child_signals_, &signal, sizeof signal) < 0) return;
    // A killed program's pipes close before it can be collected, which may let its partner end.
    for (std::uint32_t i = 0; i < programs_.size(); ++i) {
      if (programs_[i].stopped() && !first_to_end_) first_to_end_ = i;
    }
    for (std::uint32_t i = 0; i < programs_.size(); ++i) {
      if (programs_[i].collect() && !first_to_end_) first_to_end_ = i;
    }
  }

  // Enforces the limits. Time counts as idle only if no program is busy, no relay can transfer, and
  // the judge has no output left to read. So neither a loaded machine nor a slow partner in a
  // dialogue causes idle time.
  void check_programs(Duration since_last) {
    bool busy = false;
    for (std::size_t i = 0; i < programs_.size(); ++i) {
      busy = busy || holds_unread_bytes(tasks_[i].descriptors[protocol::output]) ||
             holds_unread_bytes(tasks_[i].descriptors[protocol::errors]);
      if (programs_[i].inspect()) {
        busy = true;
      } else if (!relays_.empty()) {
        // The program may have closed its output and be waiting for an answer, so its partner must
        // see the end of input. If it has just ended, record that first, before the partner can
        // react and end too.
        collect_ended();
        relays_[i].forward_end_of_input();
      }
    }
    for (const Relay& relay : relays_) {
      pollfd event = relay.poll_event();
      busy = busy || ::poll(&event, 1, 0) > 0;
    }
    // The submission is the first program, so a deadlock counts as its idle time.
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

std::optional<protocol::Reply> supervise(const std::vector<Task>& tasks, int child_signals,
                                         Starter& starter) {
  return Supervisor{tasks, child_signals, starter}.run();
}

}  // namespace judge::sandbox::runner
