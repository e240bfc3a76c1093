#pragma once

#include <poll.h>

#include <cstdint>
#include <string>

#include "sandbox/runner/system.hpp"

namespace judge::sandbox::runner {

// Copies one program's output to another's input. Because the runner is in between, neither program
// can die of SIGPIPE, and the runner always knows which one ended first.
class Relay {
 public:
  // The first 32 KB are also written to the descriptor `transcript`.
  explicit Relay(int transcript);

  [[nodiscard]] int sender_end() const { return from_.writer.get(); }
  [[nodiscard]] int receiver_end() const { return to_.reader.get(); }
  // Closes the runner's copies of those two ends. Call it after both programs have started.
  void close_program_ends();

  // Returns what to poll for before calling transfer(). After the sender's output has ended, the
  // descriptor is negative, which poll() ignores.
  [[nodiscard]] pollfd poll_event() const;
  void transfer();
  // Closes the receiver's input if the sender's output has ended and all of it was delivered.
  void forward_end_of_input();
  // Reads the rest of the sender's output, to count and record it, after both programs have ended.
  void drain();

  [[nodiscard]] std::uint64_t bytes_sent() const { return bytes_sent_; }

 private:
  bool read_from_sender();
  void write_to_receiver();

  Pipe from_ = make_pipe();
  Pipe to_ = make_pipe();
  int transcript_;
  std::string pending_;
  std::uint64_t bytes_sent_ = 0;
};

}  // namespace judge::sandbox::runner
