#pragma once

#include <string>

#include "toolchain/build_cache.hpp"
#include "toolchain/headers.hpp"

namespace judge::toolchain {

// Builds a C or C++ program with a GoogleTest file. The driver and the test file take seconds to
// compile, so each becomes an object file that is cached by itself. The test's depends on the
// student's headers alone, so a class whose headers are provided shares one.
struct GoogleTestBuild {
  sandbox::Runner& runner;
  BuildCache& builds;
  PrecompiledHeaders& headers;
  Installation own;  // Of the program's language. Both of these have the framework.
  Installation cpp;
  BuildMode mode;

  // `input` comes from unit_input_of().
  [[nodiscard]] Compiled compile(const BuildInput& input, const std::string& unit_file,
                                 CachedErrors cached_errors) const;
};

}  // namespace judge::toolchain
