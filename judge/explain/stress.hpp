#pragma once

#include <optional>
#include <vector>

#include "explain/search.hpp"
#include "model/submission.hpp"

namespace judge::explain {

// Fills `search`, and `counterexample` if there is one, of a result that is not yet redacted.
// Starts from a visible case that failed, if there is one. Does nothing for a program that never
// ran. Without a budget it takes 4 seconds, or what a program that runs out of time needs.
std::optional<Failure> stress(InputPool& pool, const Submission& submission,
                              SubmissionResult& result, std::optional<Duration> budget = {});

// The visible cases that the program failed: those with its own verdict first, then by size.
std::vector<std::size_t> visible_failures(const grade::Exam& exam, const SubmissionResult& result);

}  // namespace judge::explain
