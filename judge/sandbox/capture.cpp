#include "sandbox/capture.hpp"

#include <fcntl.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "support/error.hpp"

namespace judge::sandbox {

Capture::Capture(Bytes limit, Sink sink) : limit_{limit}, sink_{std::move(sink)} {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) throw_errno("make a pipe");
  reader_.reset(ends[0]);
  writer_.reset(ends[1]);
  if (::fcntl(reader(), F_SETFL, O_NONBLOCK) != 0) throw_errno("set up a pipe");
}

bool Capture::read_some() {
  thread_local std::array<char, 64 << 10> buffer;
  const ssize_t got = ::read(reader(), buffer.data(), buffer.size());
  if (got < 0 && errno != EAGAIN) throw_errno("read a program's output");
  if (got <= 0) return false;
  const std::string_view bytes{buffer.data(), static_cast<std::size_t>(got)};
  if (!overflowed()) sink_(bytes.substr(0, limit_.count - total_));
  total_ += bytes.size();
  return true;
}

void HeadAndTail::append(std::string_view bytes) {
  total_ += bytes.size();
  const std::size_t to_head = std::min(bytes.size(), kept_ - head_.size());
  head_.append(bytes.substr(0, to_head));
  tail_.append(bytes.substr(to_head));
  if (tail_.size() > kept_) tail_.erase(0, tail_.size() - kept_);
}

std::string HeadAndTail::text() const {
  const std::uint64_t left_out = total_ - head_.size() - tail_.size();
  if (left_out == 0) return head_ + tail_;
  return fmt::format("{}\n[{} left out]\n{}", head_, to_string(Bytes{left_out}), tail_);
}

}  // namespace judge::sandbox
