#pragma once

#include <sys/types.h>

#include <span>
#include <string_view>

#include "sandbox/protocol.hpp"
#include "support/descriptor.hpp"

namespace judge::sandbox {

// A judge-runner process and the socket to it.
class Channel {
 public:
  Channel();
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  // Waits until the runner and all of its programs have ended.
  ~Channel();

  [[nodiscard]] int socket() const { return socket_.get(); }
  // Returns false if the runner has died.
  [[nodiscard]] bool send(const protocol::Command& command, std::string_view payload = {},
                          std::span<const int> descriptors = {}) const;
  // Waits for the reply. Throws JudgeError if the runner has died or reports a failure.
  [[nodiscard]] protocol::Reply receive() const;

 private:
  Descriptor socket_;
  pid_t runner_ = 0;
};

}  // namespace judge::sandbox
