#pragma once

#include <string>
#include <vector>

#include "harness/harness.hpp"
#include "sandbox/runner.hpp"

namespace judge::sandbox {

// Returns the executable of probe.c, compiled once for all tests. Its folder also has what
// forked_probe() needs, and is a copy of the one in SANDBOX_PROBES if that is set.
const std::filesystem::path& probe_program();

// A request for a program that needs only the C library.
Request request_for(const std::filesystem::path& program, Role role = Role::submission);
// Returns a request that runs a copy of the probe, in the scratch folder, with these actions.
Request probe(const std::vector<std::string>& actions, Role role = Role::submission);
// The same actions, done by a Python program that a fork server starts.
Request forked_probe(const std::vector<std::string>& actions);

// Returns the first line of the output.
std::string said(const Outcome& outcome);

// Returns this kernel once for each Landlock ABI that changes what the sandbox does.
std::vector<Kernel> kernels_to_try();

}  // namespace judge::sandbox
