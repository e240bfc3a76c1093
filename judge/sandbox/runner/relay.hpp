#pragma once

#include <poll.h>

#include <cstdint>
#include <string>

#include "sandbox/runner/system.hpp"

namespace judge::sandbox::runner {

// Carries one program's output to another's input. With the runner in between, neither can die of
// SIGPIPE, and neither learns of the other's end before the runner does.
class Relay {
 public:
  // The start of what passes is copied to `transcript`.
  explicit Relay(int transcript);

  [[nodiscard]] int sender_end() const { return from_.writer.get(); }
  [[nodiscard]] int receiver_end() const { return to_.reader.get(); }
  // Once both programs hold their ends.
  void close_program_ends();

  // What it needs in order to move on; a negative descriptor if nothing.
  [[nodiscard]] pollfd awaited() const;
  void move_on();
  // Tells the receiver that the input has ended, if it has.
  void pass_on_end();
  // Takes what is left, once the receiver has ended.
  void drain();

  [[nodiscard]] std::uint64_t bytes_sent() const { return bytes_sent_; }

 private:
  bool take();
  void give();

  Pipe from_ = make_pipe();
  Pipe to_ = make_pipe();
  int transcript_;
  std::string pending_;
  std::uint64_t bytes_sent_ = 0;
};

}  // namespace judge::sandbox::runner
