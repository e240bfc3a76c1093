#pragma once

#include "sandbox/request.hpp"

// The limits that follow from a request, besides those that it states.
namespace judge::sandbox {

// The largest block that a program may ask for. It is generous, because runtimes reserve far more
// than they use and unused addresses cost nothing.
Bytes largest_allocation(const Request& request);
Bytes stack_limit(const Request& request);
// The size of each file that it writes. It is 0 for a submission that has no folder of its own.
Bytes file_limit(const Request& request);

}  // namespace judge::sandbox
