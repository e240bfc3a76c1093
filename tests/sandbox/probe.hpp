#pragma once

#include <string>
#include <vector>

#include "harness/harness.hpp"
#include "sandbox/runner.hpp"

namespace judge::sandbox {

// probe.c, compiled once for all tests. SANDBOX_PROBE names a copy to use instead.
const std::filesystem::path& probe_program();

// A request for a program that needs only the C library.
Request request_for(const std::filesystem::path& program, Role role = Role::submission);
// The probe with these actions, from a copy in the scratch folder.
Request probe(const std::vector<std::string>& actions, Role role = Role::submission);

// The first line of the output.
std::string said(const Outcome& outcome);

// This kernel as it would be with each Landlock ABI that changes what the sandbox does.
std::vector<Kernel> kernels_to_try();

}  // namespace judge::sandbox
