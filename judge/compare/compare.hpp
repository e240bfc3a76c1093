#pragma once

#include <optional>
#include <string>

#include "model/comparison.hpp"
#include "model/result.hpp"
#include "support/blob.hpp"

namespace judge::compare {

struct Mismatch {
  Difference difference{};
  std::string message{};  // One printable line: `line 1: expected "4", got "5"`.
};

// Returns the first difference that the rule does not allow, or nothing if the output is right.
// Neither text is loaded whole. This does not run the rule's checker.
std::optional<Mismatch> find_mismatch(const Comparison& rule, const Blob& expected,
                                      const Blob& output);

// Whether the rule looks for the answer within the output, and the answer has no words.
bool accepts_any_output(const Comparison& rule, const Blob& expected);

// Returns up to 4 KB of a text that include `focus`. They start at the beginning of the text if
// `focus` is near it, and otherwise a little before `focus`.
Excerpt excerpt_of(const Blob& text, const TextPosition& focus = {});

}  // namespace judge::compare
