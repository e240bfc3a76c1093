#pragma once

#include <vector>

#include "intake/candidate.hpp"
#include "intake/intake.hpp"
#include "intake/problem_names.hpp"

namespace judge::intake {

// Skips the files whose folder or LMS title names another assignment than --assignment, as "hw0"
// and "Homework 0" do beside "hw1". The course may number its assignments differently from the
// class, so if no file names the right one, this only warns.
void skip_other_assignments(std::vector<Candidate>& candidates, const Options& options,
                            const ProblemNames& problems, std::vector<Diagnostic>& warnings);

}  // namespace judge::intake
