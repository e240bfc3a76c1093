#pragma once

#include <vector>

#include "intake/candidate.hpp"
#include "intake/intake.hpp"
#include "intake/problem_names.hpp"

namespace judge::intake {

// Decides which problem each source file is for. If that is unclear, a file in a class is skipped,
// and a file on the command line is a UserError.
void choose_problems(std::vector<Candidate>& candidates, const Options& options,
                     const ProblemNames& names);

}  // namespace judge::intake
