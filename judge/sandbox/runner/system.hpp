#pragma once

#include <fcntl.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <chrono>
#include <system_error>

#include "support/descriptor.hpp"

namespace judge::sandbox::runner {

using Clock = std::chrono::steady_clock;

[[noreturn]] inline void fail(const char* action) {
  throw std::system_error{errno, std::generic_category(), action};
}

struct Pipe {
  Descriptor reader;
  Descriptor writer;
};

inline Pipe make_pipe() {
  std::array<int, 2> ends{};
  if (::pipe2(ends.data(), O_CLOEXEC) != 0) fail("make a pipe");
  return {Descriptor{ends[0]}, Descriptor{ends[1]}};
}

inline bool holds_unread_bytes(const Descriptor& pipe) {
  int count = 0;
  return ::ioctl(pipe.get(), FIONREAD, &count) == 0 && count > 0;
}

}  // namespace judge::sandbox::runner
