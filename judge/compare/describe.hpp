#pragma once

#include <cstdint>

#include "compare/compare.hpp"

namespace judge::compare {

// The offset at which a text stops matching the other one. It may be the end of the text.
struct MismatchPoint {
  const Blob& text;
  std::uint64_t offset;
};

// Returns the line and column of the difference in both texts, and a message that quotes it.
Mismatch describe_mismatch(Comparison::Mode mode, const MismatchPoint& expected,
                           const MismatchPoint& output);

// For the `length` bytes at `expected`, which were searched for in vain from `output` on.
Mismatch describe_missing(const MismatchPoint& expected, std::uint64_t length,
                          const MismatchPoint& output);

}  // namespace judge::compare
