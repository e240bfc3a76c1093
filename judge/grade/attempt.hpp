#pragma once

#include <optional>

#include "grade/checker.hpp"
#include "grade/examiner.hpp"

// From how a run ended to a verdict.
namespace judge::grade {

// Whether it ended within a tenth over the time limit.
bool is_near_miss(const sandbox::Outcome& outcome, const Limits& limits);

// Whether a runtime reported an uncaught exception that the exit code hides: Python and Java exit
// with 1, which is a checker's rejection, and with 0 if it was not in the main thread.
bool died_of_exception(const sandbox::Outcome& outcome);

// The verdict of a run that broke a limit or crashed; nothing if its output is to be judged.
std::optional<Attempt> fault_of(const sandbox::Outcome& outcome, const Limits& limits);

Attempt attempt_from(const Ruling& ruling);

// The side that failed first gets the blame.
Attempt judge_dialogue(const sandbox::Dialogue& dialogue, const Ruling& ruling,
                       const Limits& limits);

std::shared_ptr<const Evidence> gather_evidence(const Question& question,
                                                const sandbox::Outcome& outcome,
                                                const std::optional<Difference>& difference);

}  // namespace judge::grade
