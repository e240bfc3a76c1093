#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "explain/deadline.hpp"

namespace judge::explain {

// What came of trying a smaller input.
enum class Trial { illegal, passes, fails };

using TryInput = std::function<Trial(const std::string& input)>;

struct ShrinkOptions {
  std::uint32_t seed = 0;
  // How many random variations of smaller inputs to try once no single step helps.
  std::size_t gambles = 0;
};

// The simplest of the inputs for which `trial` said that they fail, or else `failing` itself.
// Knows no input format: it guesses which numbers count what, and learns from what is illegal.
// Tries no input twice, and the same ones on every run.
std::string shrink(const std::string& failing, const TryInput& trial, const Deadline& deadline,
                   const ShrinkOptions& options = {});

}  // namespace judge::explain
