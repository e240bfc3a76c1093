#pragma once

#include <memory>
#include <optional>
#include <string>

#include "explain/stress/input_pool.hpp"
#include "model/deadline.hpp"
#include "model/result.hpp"

namespace judge::explain {

// The program that a search runs, and the limits that it runs under.
struct TestedProgram {
  std::shared_ptr<const toolchain::Program> program{};
  Limits limits{};
  int start_cost = 1;  // That of its language.
};

// A legal input that is not a hidden case, and how a program failed on it.
struct Failure {
  grade::CaseData data{};
  grade::CaseRun run{};
};

struct SearchResult {
  std::optional<Failure> failure{};
  SearchSummary summary{};
};

// These may be called from inside a Workers task, and return by the deadline.

// How the program fails on one case. Nothing if it passes, or if time ran out first.
std::optional<Failure> failure_on(InputPool& pool, const TestedProgram& tested,
                                  const grade::CaseData& data, const Deadline& deadline);

// Finds the first of the pool's inputs on which the program fails. The result does not depend on
// the number of jobs.
SearchResult find_failure(InputPool& pool, const TestedProgram& tested, const Deadline& deadline);

// Shrinks the input for as long as the program still fails on it with the same verdict.
Failure minimise(InputPool& pool, const TestedProgram& tested, Failure failure,
                 const Deadline& deadline);

Counterexample counterexample_of(const Failure& failure);

}  // namespace judge::explain
