#pragma once

#include <cstdint>

#include "compare/compare.hpp"

namespace judge::compare {

// The first byte of a text that the other text does not match, or its end.
struct Departure {
  const Blob& text;
  std::uint64_t offset;
};

Mismatch describe_mismatch(Comparison::Mode mode, const Departure& expected,
                           const Departure& output);

}  // namespace judge::compare
