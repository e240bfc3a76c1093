#pragma once

#include <optional>

#include "grade/checker.hpp"
#include "grade/examiner.hpp"

// From how a run ended to a verdict.
namespace judge::grade {

// Whether it ended within a tenth over the time limit.
bool is_near_miss(const sandbox::Outcome& outcome, const Limits& limits);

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
