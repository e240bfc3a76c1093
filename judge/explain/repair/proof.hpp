#pragma once

#include <optional>
#include <vector>

#include "explain/repair/budget.hpp"
#include "explain/repair/edits/edits.hpp"
#include "explain/stress/search.hpp"

namespace judge::explain {

struct Proof {
  std::optional<Failure> failure{};  // The first case that it failed.
  std::size_t visible_cases = 0;
  std::size_t new_inputs = 0;

  [[nodiscard]] bool holds() const { return !failure; }
};

// Text from an expected output could make a program right for that input alone. New inputs would
// show that. Without them no number is copied, and a word only where the answers differ. Throws
// JudgeError if there are none because a program of the course fails.
Candidate::Copies most_to_copy(InputPool& pool, Budget& budget);

// Builds a program as a submission is built, and runs it under `limits` on every visible case and
// then on the pool's first few hundred inputs. Throws OutOfTime, and JudgeError if a run is a JE.
Proof prove(InputPool& pool, const toolchain::Source& source, const Limits& limits, Budget& budget);

}  // namespace judge::explain
