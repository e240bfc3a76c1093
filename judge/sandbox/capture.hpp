#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "model/limits.hpp"
#include "support/descriptor.hpp"

namespace judge::sandbox {

// A pipe that a program writes to, and a limit on what comes through.
class Capture {
 public:
  using Sink = std::function<void(std::string_view)>;

  // The sink gets no more than the limit.
  Capture(Bytes limit, Sink sink);

  [[nodiscard]] int writer() const { return writer_.get(); }
  [[nodiscard]] int reader() const { return reader_.get(); }
  // Never waits. Returns whether there was anything.
  bool read_some();
  [[nodiscard]] bool overflowed() const { return total_ > limit_.count; }

 private:
  Descriptor reader_;
  Descriptor writer_;
  Bytes limit_;
  Sink sink_;
  std::uint64_t total_ = 0;
};

// The start and the end of a text of any length, in 64 KB.
class Excerpt {
 public:
  void append(std::string_view bytes);
  [[nodiscard]] std::string text() const;

 private:
  std::string start_;
  std::string end_;
  std::uint64_t total_ = 0;
};

}  // namespace judge::sandbox
