#pragma once

#include <optional>
#include <string>

#include "model/problem.hpp"
#include "model/result.hpp"
#include "support/blob.hpp"

namespace judge::compare {

struct Mismatch {
  Difference difference{};
  std::string message{};  // One printable line: `line 1: expected "4", got "5"`.
};

// Nothing if the output is right. Streams both texts. The rule's checker plays no part here.
std::optional<Mismatch> find_mismatch(const Comparison& rule, const Blob& expected,
                                      const Blob& output);

// A few KB of a text: from its start if that reaches `focus`, else from a little before it.
Excerpt excerpt_of(const Blob& text, const TextPosition& focus = {});

}  // namespace judge::compare
