#include "sandbox/runner/fork_server.hpp"

#include <linux/seccomp.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <span>

#include "sandbox/attachment.hpp"
#include "sandbox/runner/system.hpp"

namespace judge::sandbox::runner {
namespace {

// A search takes turns with a submission, the reference and a few other right programs.
constexpr std::size_t most_servers = 4;
constexpr std::size_t longest_message = 16 << 10;
constexpr int longest_wait_ms = 30'000;

// The start of the message to a copy. The filter and the words follow.
struct Handover {
  std::uint32_t landlock_call = SYS_landlock_restrict_self;
  std::uint32_t seccomp_call = SYS_seccomp;
  std::uint32_t seccomp_flags = SECCOMP_FILTER_FLAG_SPEC_ALLOW;
  std::uint32_t filter_length = 0;
  std::uint32_t argument_count = 0;
};

void append_words(std::string& text, std::span<const char* const> words) {
  for (const char* word : words) text.append(word).push_back('\0');
}

std::string text_of_server(const Task& task) {
  const TaskWords words = words_of(task);
  std::string text;
  append_words(text, std::array{words.folder});
  append_words(text, std::span{words.arguments}.first(task.job.shared.arguments));
  append_words(text, std::span{words.environment}.first(task.job.shared.variables));
  append_words(text, std::array{"JUDGE_FORK_SERVER=1"});
  return text;
}

std::string message_to(pid_t copy, const Task& task) {
  const TaskWords words = words_of(task);
  const auto arguments = std::span{words.arguments}.subspan(task.job.shared.arguments);
  std::vector<sock_filter> filter = task.filter;
  fill_in_pid(filter, copy);
  const Handover start{.filter_length = task.job.filter_length,
                       .argument_count = static_cast<std::uint32_t>(arguments.size())};
  std::string message{reinterpret_cast<const char*>(&start), sizeof start};
  message.append(reinterpret_cast<const char*>(filter.data()), std::span{filter}.size_bytes());
  append_words(message, arguments);
  append_words(message, std::span{words.environment}.subspan(task.job.shared.variables));
  return message;
}

bool fits_in_a_message(const Task& task) {
  return sizeof(Handover) + std::span{task.filter}.size_bytes() + task.text.size() <=
         longest_message;
}

bool is_pipe(int descriptor) {
  struct stat status {};
  return ::fstat(descriptor, &status) == 0 && S_ISFIFO(status.st_mode);
}

// All that a copy inherits and cannot change. As it starts, Python notes whether its input can
// seek.
std::string key_of(const Task& task, const Streams& streams) {
  return text_of_server(task) + std::to_string(task.job.stack_bytes) + " " +
         std::to_string(cpu_backstop(task.job)) + (is_pipe(streams.input) ? " pipe" : " file");
}

std::array<Descriptor, 2> make_sockets() {
  std::array<int, 2> ends{};
  if (::socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    fail("make a socket for a fork server");
  }
  return {Descriptor{ends[0]}, Descriptor{ends[1]}};
}

bool send_with(const Descriptor& socket, std::string bytes, std::span<const int> descriptors) {
  iovec part{bytes.data(), bytes.size()};
  msghdr message{};
  message.msg_iov = &part;
  message.msg_iovlen = 1;
  Attachment attachment;
  attachment.add_to(message, descriptors);
  return ::sendmsg(socket.get(), &message, MSG_NOSIGNAL) > 0;
}

// Returns false if the other side has ended, or has been silent for too long. In the second case
// the socket is shut, so that a late copy fails to answer and does not run the program.
template <typename Value>
bool receive(const Descriptor& socket, Value& value) {
  pollfd event{socket.get(), POLLIN, 0};
  if (::poll(&event, 1, longest_wait_ms) <= 0) ::shutdown(socket.get(), SHUT_RD);
  return ::recv(socket.get(), &value, sizeof value, 0) == sizeof value;
}

void kill_and_reap(pid_t group) {
  ::kill(-group, SIGKILL);
  while (::waitpid(-group, nullptr, 0) > 0) {
  }
}

}  // namespace

ForkServer::ForkServer(const Task& task, const Streams& streams) : key_{key_of(task, streams)} {
  const std::string text = text_of_server(task);
  Task server{.job = task.job, .filter = task.server_filter, .text = {text.begin(), text.end()}};
  server.job.argument_count = task.job.shared.arguments;
  server.job.starts_processes = true;
  server.descriptors[protocol::rules].reset(
      ::fcntl(task.descriptors[protocol::rules].get(), F_DUPFD_CLOEXEC, control_fd + 1));
  const Descriptor input = is_pipe(streams.input)
                               ? make_pipe().reader
                               : Descriptor{::open("/dev/null", O_RDONLY | O_CLOEXEC)};
  Pipe output = make_pipe();
  auto [near, far] = make_sockets();
  process_ = spawn(server, {input.get(), output.writer.get(), output.writer.get(), far.get()});
  control_ = std::move(near);
  said_ = std::move(output.reader);
  order_copy();
}

ForkServer::~ForkServer() { stop(); }

void ForkServer::stop() {
  if (process_.pid != 0) kill_and_reap(process_.pid);
  process_ = {};
}

bool ForkServer::fits(const Task& task, const Streams& streams) const {
  return key_ == key_of(task, streams);
}

// If the server has ended, await_copy() finds the socket closed.
void ForkServer::order_copy() {
  auto [near, far] = make_sockets();
  send_with(control_, "+", std::array{far.get()});
  to_copy_ = std::move(near);
}

std::optional<pid_t> ForkServer::await_copy() const {
  pid_t copy = 0;
  char is_ours = 0;
  if (!receive(to_copy_, copy) || !receive(to_copy_, is_ours)) return {};
  // A warning at the interpreter's start would be missing from the copies' standard error.
  if (holds_unread_bytes(said_)) return {};
  if (copy == process_.pid || ::getpgid(copy) != process_.pid) return {};
  return copy;
}

bool ForkServer::hand_over(pid_t copy, const Task& task, const Streams& streams) const {
  if (::setpgid(copy, copy) != 0) return false;
  const std::array descriptors{streams.input, streams.output, streams.errors,
                               task.descriptors[protocol::rules].get()};
  char is_restricted = 0;
  if (send_with(to_copy_, message_to(copy, task), descriptors) &&
      receive(to_copy_, is_restricted)) {
    return true;
  }
  kill_and_reap(copy);
  return false;
}

std::optional<pid_t> ForkServer::start(const Task& task, const Streams& streams) {
  if (process_.pid == 0) return {};
  const std::optional<pid_t> copy = await_copy();
  if (!copy || !hand_over(*copy, task, streams)) {
    stop();
    return {};
  }
  has_served_ = true;
  order_copy();
  return copy;
}

Spawned Starter::start(const Task& task, const Streams& streams) {
  if (task.server_filter.empty() || !fits_in_a_message(task)) return spawn(task, streams);
  const auto found = std::ranges::find_if(
      servers_, [&](const ForkServer& server) { return server.fits(task, streams); });
  if (found != servers_.end()) {
    servers_.splice(servers_.begin(), servers_, found);
  } else {
    if (servers_.size() == most_servers) servers_.pop_back();
    servers_.emplace_front(task, streams);
  }
  if (const auto pid = servers_.front().start(task, streams)) return {.pid = *pid};
  // One that never worked stays in the list, so that it is not tried for every run.
  if (servers_.front().has_served()) servers_.pop_front();
  return spawn(task, streams);
}

}  // namespace judge::sandbox::runner
