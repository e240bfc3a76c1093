#pragma once

#include "toolchain/build_input.hpp"

namespace judge::toolchain {

// Like build_input_of(), for a source with a `unit_file`. The student's files that could stand in
// for a part of the framework are left out, and so are the student's own tests. Python and Java get
// their driver. For C and C++, the test file is among the sources: see gtest_build.hpp.
BuildInput unit_input_of(Source source, Language language, const Course& course);

}  // namespace judge::toolchain
