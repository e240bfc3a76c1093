#include "sandbox/runner/commands.hpp"

#include <sys/socket.h>

#include <cstring>

namespace judge::sandbox::runner {
namespace {

constexpr std::size_t max_descriptors = protocol::max_jobs * protocol::descriptor_count;

template <typename Item>
bool receive_items(std::vector<Item>& items, std::size_t count) {
  items.resize(count);
  auto* next = reinterpret_cast<char*>(items.data());
  for (std::size_t left = count * sizeof(Item); left > 0;) {
    const ssize_t got = ::recv(judge_socket, next, left, MSG_WAITALL);
    if (got <= 0) return false;
    next += got;
    left -= static_cast<std::size_t>(got);
  }
  return true;
}

std::vector<Descriptor> descriptors_of(const msghdr& message) {
  std::vector<Descriptor> descriptors;
  const cmsghdr* header = CMSG_FIRSTHDR(&message);
  if (header == nullptr) return descriptors;
  for (std::size_t at = 0; CMSG_LEN(at) < header->cmsg_len; at += sizeof(int)) {
    int fd = -1;
    std::memcpy(&fd, CMSG_DATA(header) + at, sizeof fd);
    descriptors.emplace_back(fd);
  }
  return descriptors;
}

}  // namespace

TaskWords words_of(const Task& task) {
  const std::vector<char>& text = task.text;
  TaskWords words{.folder = text.data()};
  for (std::size_t at = std::strlen(text.data()) + 1; at < text.size();
       at += std::strlen(&text[at]) + 1) {
    const bool is_argument = words.arguments.size() < task.job.argument_count;
    (is_argument ? words.arguments : words.environment).push_back(&text[at]);
  }
  return words;
}

std::optional<ReceivedCommand> receive_command() {
  protocol::Command command;
  iovec part{&command, sizeof command};
  alignas(cmsghdr) std::array<char, CMSG_SPACE(max_descriptors * sizeof(int))> control{};
  msghdr message{};
  message.msg_iov = &part;
  message.msg_iovlen = 1;
  message.msg_control = control.data();
  message.msg_controllen = control.size();
  if (::recvmsg(judge_socket, &message, MSG_WAITALL | MSG_CMSG_CLOEXEC) != sizeof command)
    return {};

  std::vector<Descriptor> descriptors = descriptors_of(message);
  std::size_t taken = 0;
  ReceivedCommand received{.tasks = std::vector<Task>(command.job_count),
                           .job_to_stop = command.job_to_stop};
  if (!receive_items(received.allowlist, command.allowlist_length)) return {};
  for (std::size_t i = 0; i < command.job_count; ++i) {
    Task& task = received.tasks[i];
    task.job = command.jobs.at(i);
    const std::size_t count = task.job.has_rules ? protocol::descriptor_count : protocol::rules;
    for (std::size_t index = 0; index < count; ++index) {
      task.descriptors.at(index) = std::move(descriptors.at(taken++));
    }
    if (!receive_items(task.filter, task.job.filter_length) ||
        !receive_items(task.server_filter, task.job.server_filter_length) ||
        !receive_items(task.groups, task.job.group_count) ||
        !receive_items(task.text, task.job.text_bytes)) {
      return {};
    }
  }
  return received;
}

void send_reply(const protocol::Reply& reply) {
  // If the judge has gone, the next receive_command() says so.
  ::send(judge_socket, &reply, sizeof reply, MSG_NOSIGNAL);
}

}  // namespace judge::sandbox::runner
