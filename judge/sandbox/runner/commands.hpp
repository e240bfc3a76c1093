#pragma once

#include <linux/filter.h>
#include <sys/types.h>

#include <array>
#include <optional>
#include <vector>

#include "sandbox/protocol.hpp"
#include "support/descriptor.hpp"

namespace judge::sandbox::runner {

inline constexpr int judge_socket = STDIN_FILENO;

// A job together with the descriptors and data that were sent with it.
struct Task {
  protocol::Job job{};
  std::array<Descriptor, protocol::descriptor_count> descriptors{};
  std::vector<sock_filter> filter{};
  std::vector<sock_filter> server_filter{};
  std::vector<gid_t> groups{};
  std::vector<char> text{};
};

// The parts of a task's text. They point into it.
struct TaskWords {
  const char* folder = nullptr;
  std::vector<const char*> arguments{};
  std::vector<const char*> environment{};
};
TaskWords words_of(const Task& task);

struct ReceivedCommand {
  std::vector<Task> tasks{};
  std::size_t job_to_stop = 0;  // Used only if there are no tasks.
  std::vector<sock_filter> allowlist{};
};

// Waits for the next command. Returns nothing if the judge has closed the socket.
std::optional<ReceivedCommand> receive_command();
void send_reply(const protocol::Reply& reply);

}  // namespace judge::sandbox::runner
