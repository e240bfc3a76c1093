#pragma once

#include <memory>
#include <optional>

#include "grade/case.hpp"
#include "sandbox/request.hpp"

// Turns the way that a program ended into a verdict.
namespace judge::grade {

// Whether the program was over the time limit by a tenth at most. Other programs on a busy machine
// can slow it by that much, so such a run is repeated alone.
bool is_near_miss(const sandbox::Outcome& outcome, const Limits& limits);

// Whether standard error shows an uncaught exception that the exit code does not. Python and Java
// then exit with 1, which from a checker means "wrong answer", or with 0 if the exception was not
// in the main thread.
bool died_of_exception(const sandbox::Outcome& outcome);

// The verdict of a run that broke a limit or crashed. Nothing if its output has to be judged.
// If the case names an `exit_code`, any other is a wrong answer.
std::optional<CaseRun> fault_of(const sandbox::Outcome& outcome, const Limits& limits,
                                std::optional<int> exit_code = {});

// The verdict of an interactive case, given the interactor's own. The side that failed first gets
// the blame.
CaseRun judge_dialogue(const sandbox::Dialogue& dialogue, const CaseRun& interactor_verdict,
                       const Limits& limits);

std::shared_ptr<const Evidence> gather_evidence(const CaseData& data,
                                                const sandbox::Outcome& outcome,
                                                const std::optional<Difference>& difference = {});

}  // namespace judge::grade
