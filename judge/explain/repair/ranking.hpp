#pragma once

#include <deque>
#include <vector>

#include "explain/repair/draft.hpp"
#include "explain/repair/trials.hpp"

namespace judge::explain {

constexpr std::size_t most_edited_lines = 3;

// An edit to try.
struct RankedEdit {
  std::size_t file = 0;
  Candidate candidate{};
  double score = 0;
  // The smallest failing cases that reach it, as indexes into Diagnosis::trials.
  std::vector<std::size_t> first_cases{};
  std::optional<std::size_t> combined_size{};  // See size_when_combined().
};

// How a draft does on its cases, and the edits that could help, the likeliest first. The draft must
// outlive this.
struct Diagnosis {
  std::deque<SourceModel> sources{};
  std::vector<TrialResult> trials{};  // One for each of its cases.
  std::vector<RankedEdit> edits{};
};

// An edit ranks by its own likelihood, and by how much more its statement is run by failing cases
// than by passing ones. One that no failing case reaches is left out.
Diagnosis diagnose(InputPool& pool, const Draft& draft, const Trials& trials,
                   const std::vector<std::size_t>& cases, Candidate::Copies most_to_copy,
                   Budget& budget);

}  // namespace judge::explain
