#pragma once

#include <sys/socket.h>

#include <array>
#include <cstring>
#include <span>

#include "sandbox/protocol.hpp"

namespace judge::sandbox {

// The part of a socket message that carries descriptors. It has room for those of a whole command,
// and must outlive the message's use.
class Attachment {
 public:
  void add_to(msghdr& message, std::span<const int> descriptors) {
    if (descriptors.empty()) return;
    message.msg_control = bytes_.data();
    message.msg_controllen = CMSG_SPACE(descriptors.size_bytes());
    cmsghdr* header = CMSG_FIRSTHDR(&message);
    header->cmsg_level = SOL_SOCKET;
    header->cmsg_type = SCM_RIGHTS;
    header->cmsg_len = CMSG_LEN(descriptors.size_bytes());
    std::memcpy(CMSG_DATA(header), descriptors.data(), descriptors.size_bytes());
  }

 private:
  static constexpr std::size_t most = protocol::max_jobs * protocol::descriptor_count * sizeof(int);
  alignas(cmsghdr) std::array<char, CMSG_SPACE(most)> bytes_{};
};

}  // namespace judge::sandbox
