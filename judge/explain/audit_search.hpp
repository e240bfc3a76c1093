#pragma once

#include <vector>

#include "explain/audit_gauntlet.hpp"

namespace judge::explain {

// A survivor, and how far the search for an input that it fails has come.
struct Quarry {
  Survivor survivor{};
  std::size_t mutant = 0;  // Its place in the audit's list.
  std::size_t inputs_tried = 0;
  std::optional<Failure> first_failure{};  // As found,
  std::optional<Failure> failure{};        // and made small.
};

// Tries the pool's inputs on all survivors in turn, so that those that are in fact right cannot
// starve the others, until each has failed or time is up.
void hunt_survivors(InputPool& pool, Gauntlet& gauntlet, std::vector<Quarry>& quarries,
                    const Deadline& deadline);

// An input, and the quarries that fail on it.
struct Catch {
  grade::Question question{};
  std::vector<std::size_t> quarries{};
};

// Each input found once, smallest first, with the quarries that it was found for.
std::vector<Catch> known_catches(const std::vector<Quarry>& quarries);

// The fewest of the candidates that catch every quarry that any of them does. Each such quarry is
// listed under one of them. Once time is up it settles for more inputs.
std::vector<Catch> fewest_catches(InputPool& pool, const std::vector<Quarry>& quarries,
                                  std::vector<Catch> candidates, const Deadline& deadline);

}  // namespace judge::explain
