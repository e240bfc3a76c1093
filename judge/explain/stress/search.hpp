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
  Digest source{};     // digest_of_contents(), if it is a submission.
  bool passes_tests = false;
};

// A legal input that is not a hidden case, and how a program failed on it.
struct Failure {
  grade::CaseData data{};
  grade::CaseRun run{};
};

// A search that has tried nothing when its budget ends goes on until it has lasted this long.
// Otherwise the machine's load would decide whether a short search says anything.
constexpr Duration time_for_first_input = std::chrono::seconds{2};

struct SearchResult {
  std::optional<Failure> failure{};
  SearchSummary summary{};
};

// These may be called from inside a Workers task. They return by the deadline, apart from the time
// that it takes to confirm a failure.

// How the program fails on one case. Nothing if it passes, or if time ran out first.
std::optional<Failure> failure_on(InputPool& pool, const TestedProgram& tested,
                                  const grade::CaseData& data, const Deadline& deadline);

// Whether the failure is the program's own doing. If the problem's right programs do badly on that
// input too, it is not, and the pool notes why.
bool is_confirmed(InputPool& pool, const TestedProgram& tested, const Failure& failure);

// Whether the failure is a TLE that another run might not repeat. Only a program that passes the
// tests gets the benefit of this doubt, since the check takes longer than the time limit.
bool is_borderline(InputPool& pool, const TestedProgram& tested, const Failure& failure);

// For a pool that has an obstacle.
SearchSummary summary_of_no_search(const InputPool& pool);

// Finds the first of the pool's inputs on which the program has a confirmed failure. The result
// does not depend on the number of jobs. The deadline moves by the time spent on confirming it.
SearchResult find_failure(InputPool& pool, const TestedProgram& tested, Deadline& deadline);

// A sentence on why the pool left inputs out, or nothing.
std::string describe_trouble(const InputPool& pool);

// Shrinks the input for as long as the program still fails on it with the same verdict. The
// failure must be a confirmed one, and so is the result.
Failure minimise(InputPool& pool, const TestedProgram& tested, const Failure& failure,
                 const Deadline& deadline);

Counterexample counterexample_of(const Failure& failure);

}  // namespace judge::explain
