#pragma once

#include <string>

#include "sandbox/protocol.hpp"
#include "sandbox/request.hpp"

// The folder that a submission may write in.
namespace judge::sandbox {

inline bool has_own_folder(const Request& request) {
  return request.role == Role::submission && request.writable.has_value();
}

// Leaves the request's files in it and nothing else, since the sandbox may run a request twice.
void reset_own_folder(const Request& request);

// What it may hold, the request's files included.
protocol::FolderSize own_folder_limit(const Request& request);

// Throws JudgeError if the disk is full, or if the program failed while the disk had less room than
// its limit allows it. Otherwise returns Outcome::host_limit, for a wrong output.
std::string check_room_on_disk(const Request& request, const Outcome& outcome);

}  // namespace judge::sandbox
