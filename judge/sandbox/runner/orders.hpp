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

// A job with all that came with it.
struct Task {
  protocol::Job job{};
  std::array<Descriptor, protocol::slot_count> descriptors{};
  std::vector<sock_filter> filter{};
  std::vector<gid_t> groups{};
  std::vector<char> text{};
};

struct Received {
  std::vector<Task> tasks{};
  std::size_t job_to_stop = 0;  // If there are no tasks.
  std::vector<sock_filter> allowlist{};
};

// Nothing once the judge has gone.
std::optional<Received> receive_order();
void send_reply(const protocol::Reply& reply);

}  // namespace judge::sandbox::runner
