#include "sandbox/channel.hpp"

#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <string>

#include "sandbox/attachment.hpp"
#include "sandbox/launcher.hpp"
#include "support/error.hpp"
#include "support/files.hpp"

namespace judge::sandbox {
namespace {

fs::path find_runner() {
  const fs::path folder = own_executable().parent_path();
  for (const char* place : {".", "../libexec/judge", "../bin"}) {
    const fs::path runner = folder / place / "judge-runner";
    if (::access(runner.c_str(), X_OK) == 0) return runner.lexically_normal();
  }
  throw JudgeError{"cannot find an executable judge-runner in " + folder.string() +
                   " or in ../libexec/judge from there; install judge again"};
}

}  // namespace

Channel::Channel() {
  static const fs::path program = find_runner();
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    throw_errno("make a socket for the runner");
  }
  socket_.reset(ends[0]);
  const Descriptor other_end{ends[1]};
  runner_ = launch(program, other_end.get());
}

Channel::~Channel() {
  // close() would not be enough, since a forked child of the judge may hold a copy of the socket.
  ::shutdown(socket(), SHUT_RDWR);
  while (::waitpid(runner_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

bool Channel::send(const protocol::Command& command, std::string_view payload,
                   std::span<const int> descriptors) const {
  std::string bytes{reinterpret_cast<const char*>(&command), sizeof command};
  bytes += payload;

  iovec rest{bytes.data(), bytes.size()};
  msghdr message{};
  message.msg_iov = &rest;
  message.msg_iovlen = 1;
  Attachment attachment;
  attachment.add_to(message, descriptors);

  while (rest.iov_len > 0) {
    const ssize_t sent = ::sendmsg(socket(), &message, MSG_NOSIGNAL);
    if (sent < 0 && errno == EINTR) continue;
    if (sent < 0 && (errno == EPIPE || errno == ECONNRESET)) return false;
    if (sent < 0) throw_errno("write to the runner");
    rest.iov_base = static_cast<char*>(rest.iov_base) + sent;
    rest.iov_len -= static_cast<std::size_t>(sent);
    message.msg_control = nullptr;
    message.msg_controllen = 0;
  }
  return true;
}

protocol::Reply Channel::receive() const {
  protocol::Reply reply;
  if (::recv(socket(), &reply, sizeof reply, MSG_WAITALL) != sizeof reply) {
    throw JudgeError{"judge-runner was killed while it ran a program"};
  }
  if (reply.failure[0] != '\0') throw JudgeError{reply.failure.data()};
  return reply;
}

}  // namespace judge::sandbox
