#include "sandbox/resource_limits.hpp"

#include <algorithm>

#include "sandbox/own_folder.hpp"

namespace judge::sandbox {
namespace {

// An initialised array is stored in full in the executable, which can make that very large.
constexpr Bytes min_compiler_file_limit = mebibytes(1024);
// The stack may grow this far past the memory limit, so that endless recursion is reported as too
// much memory and not as a crash.
constexpr Bytes stack_headroom = mebibytes(16);
constexpr Bytes compiler_stack = mebibytes(64);

}  // namespace

Bytes largest_allocation(const Request& request) {
  return std::max(mebibytes(2048), Bytes{2 * request.limits.memory.count});
}

Bytes stack_limit(const Request& request) {
  if (request.role == Role::compiler) return compiler_stack;
  // ASan names the line only if the stack runs out before the memory does.
  if (request.sanitized) return {request.limits.memory.count / 4};
  return {request.limits.memory.count + stack_headroom.count};
}

Bytes file_limit(const Request& request) {
  if (request.role == Role::compiler) {
    return std::max(request.limits.output, min_compiler_file_limit);
  }
  // A write that crosses this limit is only cut short, and must leave the folder over its own.
  if (has_own_folder(request)) return {own_folder_limit(request).bytes + 1};
  return request.role == Role::tool ? request.limits.output : Bytes{};
}

}  // namespace judge::sandbox
