#include "sandbox/runner/relay.hpp"

#include <algorithm>

namespace judge::sandbox::runner {
namespace {

constexpr std::uint64_t transcript_bytes = 32 << 10;

}  // namespace

Relay::Relay(int transcript) : transcript_{transcript} {
  if (::fcntl(from_.reader.get(), F_SETFL, O_NONBLOCK) != 0 ||
      ::fcntl(to_.writer.get(), F_SETFL, O_NONBLOCK) != 0) {
    fail("set up a pipe");
  }
}

void Relay::close_program_ends() {
  from_.writer.reset();
  to_.reader.reset();
}

pollfd Relay::poll_event() const {
  if (pending_.empty()) return {from_.reader.get(), POLLIN, 0};
  return {to_.writer.get(), POLLOUT, 0};
}

void Relay::transfer() {
  if (!pending_.empty() || read_from_sender()) write_to_receiver();
}

void Relay::forward_end_of_input() {
  if (!from_.reader && pending_.empty()) to_.writer.reset();
}

void Relay::drain() {
  while (read_from_sender()) pending_.clear();
}

bool Relay::read_from_sender() {
  static std::array<char, 64 << 10> buffer;
  const ssize_t got = ::read(from_.reader.get(), buffer.data(), buffer.size());
  if (got == 0) from_.reader.reset();
  if (got <= 0) return false;
  pending_.assign(buffer.data(), static_cast<std::size_t>(got));
  if (bytes_sent_ < transcript_bytes) {
    const std::size_t count = std::min(pending_.size(), transcript_bytes - bytes_sent_);
    if (::write(transcript_, pending_.data(), count) < 0) fail("record a dialogue");
  }
  bytes_sent_ += pending_.size();
  return true;
}

void Relay::write_to_receiver() {
  const ssize_t put = ::write(to_.writer.get(), pending_.data(), pending_.size());
  if (put >= 0) {
    pending_.erase(0, static_cast<std::size_t>(put));
  } else if (errno != EAGAIN) {
    pending_.clear();  // The receiver has closed its input.
  }
}

}  // namespace judge::sandbox::runner
