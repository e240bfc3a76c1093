#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grade/prepared_problem.hpp"

namespace judge::author {

// What a program earns if it prints the same thing, writes the same files and exits with the same
// code on every case.
struct ConstantOutput {
  std::optional<Blob> output{};  // Nothing if only secret cases have this answer.
  int exit_code = 0;             // These two are filled in only with `output`.
  std::vector<std::string> files{};
  double score = 0;
  double max_score = 0;
};

// Tries the answers that are worth most, and an empty output, and returns the one that earns most.
// Returns nothing for an interactive problem, and for one that has only unit tests.
std::optional<ConstantOutput> best_constant_output(grade::Workspace& workspace,
                                                   grade::PreparedProblem& prepared,
                                                   Secrecy secrecy);

}  // namespace judge::author
