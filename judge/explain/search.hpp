#pragma once

#include <memory>
#include <optional>
#include <string>

#include "explain/deadline.hpp"
#include "explain/input_pool.hpp"
#include "model/result.hpp"

namespace judge::explain {

// A program that may be wrong.
struct Suspect {
  std::shared_ptr<const toolchain::Program> program{};
  Limits limits{};
  std::string language{};
};

// A legal input that is no hidden case, and how a program failed on it.
struct Failure {
  grade::Question question{};
  grade::Attempt attempt{};
};

struct SearchResult {
  std::optional<Failure> failure{};
  SearchSummary summary{};
};

// These may be called from inside a Workers task, and return by the deadline.

// The program's failure on one question; nothing if it passes, or if time ran out first.
std::optional<Failure> failure_on(InputPool& pool, const Suspect& suspect,
                                  const grade::Question& question, const Deadline& deadline);

// The first of the pool's inputs on which the program fails, the same at any number of jobs.
SearchResult find_failure(InputPool& pool, const Suspect& suspect, const Deadline& deadline);

// The smallest failure with the same verdict that can be reached from this one.
Failure minimise(InputPool& pool, const Suspect& suspect, Failure failure,
                 const Deadline& deadline);

Counterexample counterexample_of(const Failure& failure);

}  // namespace judge::explain
