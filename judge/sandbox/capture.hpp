#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "model/limits.hpp"
#include "support/descriptor.hpp"

namespace judge::sandbox {

// A pipe that a program writes to, with a limit on the number of bytes.
class Capture {
 public:
  using Sink = std::function<void(std::string_view)>;

  // `sink` receives the bytes as they are read, up to the limit.
  Capture(Bytes limit, Sink sink);

  [[nodiscard]] int writer() const { return writer_.get(); }
  [[nodiscard]] int reader() const { return reader_.get(); }
  // Reads what is in the pipe without waiting. Returns false if it was empty.
  bool read_some();
  [[nodiscard]] bool overflowed() const { return total_ > limit_.count; }

 private:
  Descriptor reader_;
  Descriptor writer_;
  Bytes limit_;
  Sink sink_;
  std::uint64_t total_ = 0;
};

// Keeps the first and the last `kept` bytes of a text of any length.
class HeadAndTail {
 public:
  explicit HeadAndTail(std::size_t kept = 32'000) : kept_{kept} {}

  void append(std::string_view bytes);
  [[nodiscard]] std::string text() const;

 private:
  std::size_t kept_;
  std::string head_;
  std::string tail_;
  std::uint64_t total_ = 0;
};

}  // namespace judge::sandbox
