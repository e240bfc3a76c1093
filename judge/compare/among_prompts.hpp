#pragma once

#include <optional>

#include "compare/compare.hpp"

// The modes in which an output may have more than the answer. An empty answer accepts any output.
namespace judge::compare {

std::optional<Mismatch> find_wrong_ending(const Comparison& rule, const Blob& expected,
                                          const Blob& output);
// Holds one line of the answer in memory at a time.
std::optional<Mismatch> find_missing_line(const Comparison& rule, const Blob& expected,
                                          const Blob& output);

}  // namespace judge::compare
