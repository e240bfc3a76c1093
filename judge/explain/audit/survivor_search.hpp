#pragma once

#include <vector>

#include "explain/audit/mutant_tester.hpp"

namespace judge::explain {

// A survivor, and how far the search for an input that it fails has come.
struct SurvivorSearch {
  Survivor survivor{};
  std::size_t mutant = 0;  // Its place in the audit's list.
  std::size_t inputs_tried = 0;
  std::optional<Failure> first_failure{};  // As it was found.
  std::optional<Failure> failure{};        // After shrinking.
};

// Tries the pool's inputs until every survivor has failed or time is up. The survivors take turns,
// so that one that is in fact right cannot use up the others' time.
void search_survivors(InputPool& pool, MutantTester& tester, std::vector<SurvivorSearch>& searches,
                      const Deadline& deadline);

// An input, and the indexes of the searches whose mutants fail on it.
struct FailingInput {
  grade::CaseData data{};
  std::vector<std::size_t> searches{};
};

// The different inputs that the searches found, smallest first.
std::vector<FailingInput> inputs_found(const std::vector<SurvivorSearch>& searches);

// Chooses the fewest candidates that together catch every mutant that any candidate catches. Each
// such mutant is listed under one of them. If time runs out, more may be chosen than are needed.
std::vector<FailingInput> fewest_inputs(InputPool& pool,
                                        const std::vector<SurvivorSearch>& searches,
                                        std::vector<FailingInput> candidates,
                                        const Deadline& deadline);

}  // namespace judge::explain
