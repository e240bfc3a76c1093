#pragma once

#include <list>
#include <memory>
#include <string>
#include <vector>

#include "explain/repair/ranking.hpp"

namespace judge::explain {

// Edits of one file that share a build.
using Batch = std::vector<const RankedEdit*>;

// Takes the first of `waiting`, and as many later ones as can be built with it.
Batch take_batch(std::list<const RankedEdit*>& waiting, syntax::Family family);

// An edit that compiles, and how to run the program with it.
struct BuiltEdit {
  const RankedEdit* edit = nullptr;
  std::shared_ptr<grade::Solution> solution{};
  std::string setting{};
};

// Returns those that compile, in their order.
std::vector<BuiltEdit> build_batch(const Trials& trials, const Draft& draft,
                                   const Diagnosis& diagnosis, Batch batch);

}  // namespace judge::explain
