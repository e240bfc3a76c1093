#pragma once

#include <vector>

#include "intake/candidate.hpp"
#include "intake/intake.hpp"
#include "intake/problem_names.hpp"

namespace judge::intake {

// Where a student handed in several files for a problem at once, skips those that the evidence
// rules out. If more than one file is left, of that attempt or of others, they become rivals: all
// are graded, and the gradebook chooses.
void mark_rivals(std::vector<Candidate>& candidates, const Options& options,
                 const ProblemNames& problems);

}  // namespace judge::intake
