#pragma once

#include <map>
#include <utility>
#include <vector>

#include "model/similarity.hpp"
#include "similarity/programs.hpp"

namespace judge::similarity {

// The key has the indexes of two programs of different owners, the lower first.
using SameOutputs = std::map<std::pair<std::size_t, std::size_t>, std::vector<SameOutput>>;

// Finds the wrong outputs that only a few of the class give. It sees only the cases whose evidence
// is in the report, so a hidden case stays hidden.
SameOutputs rare_wrong_outputs(const std::vector<Program>& programs, std::size_t class_size);

}  // namespace judge::similarity
