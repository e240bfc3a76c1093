#pragma once

#include <string>
#include <vector>

#include "harness/harness.hpp"
#include "sandbox/runner.hpp"

namespace judge::sandbox {

// Returns the executable of probe.c, compiled once for all tests, or the one in SANDBOX_PROBE.
const std::filesystem::path& probe_program();

// A request for a program that needs only the C library.
Request request_for(const std::filesystem::path& program, Role role = Role::submission);
// Returns a request that runs a copy of the probe, in the scratch folder, with these actions.
Request probe(const std::vector<std::string>& actions, Role role = Role::submission);

// Returns the first line of the output.
std::string said(const Outcome& outcome);

// Returns this kernel once for each Landlock ABI that changes what the sandbox does.
std::vector<Kernel> kernels_to_try();

}  // namespace judge::sandbox
