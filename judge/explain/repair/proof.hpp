#pragma once

#include <optional>
#include <vector>

#include "explain/repair/budget.hpp"
#include "explain/stress/search.hpp"

namespace judge::explain {

struct Proof {
  bool compiles = true;
  std::optional<Failure> failure{};  // The first case that it failed.
  std::size_t visible_cases = 0;
  std::size_t new_inputs = 0;

  [[nodiscard]] bool holds() const { return compiles && !failure; }
};

// Whether a proof will have any input besides the visible cases. Throws JudgeError if it has none
// because a program of the course fails.
bool makes_new_inputs(InputPool& pool, Budget& budget);

// Builds a program as a submission is built, and runs it under `limits` on every visible case and
// then on the pool's first few hundred inputs. Throws OutOfTime, and JudgeError if a run is a JE.
Proof prove(InputPool& pool, const toolchain::Source& source, const Limits& limits, Budget& budget);

}  // namespace judge::explain
