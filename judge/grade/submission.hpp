#pragma once

#include <optional>
#include <string>

#include "grade/submission_run.hpp"
#include "model/result.hpp"
#include "model/submission.hpp"

namespace judge::grade {

constexpr std::size_t longest_source_kept = 128 << 10;

// Gives the result of a submission that is not graded the texts that a graded one has.
void add_sources(SubmissionResult& result, const Submission& submission,
                 const std::string& encoding);

// The submission as the toolchain takes it. Nothing if it is missing or in no known language.
std::optional<toolchain::Source> source_of(const Workspace& workspace, const Problem& problem,
                                           const Submission& submission);

// Says that a required file is missing, or that the problem does not take the language. Otherwise
// it is empty.
std::string reason_not_to_compile(const Workspace& workspace, const Problem& problem,
                                  const Submission& submission);

// Compiles, runs and scores one submission. It does not throw: whatever goes wrong is a JE. The
// result's cases are all of the problem's, void or not, or are empty if the program never ran.
// The result is not redacted, so commands call explain::grade_submissions() instead.
SubmissionResult grade_submission(Workspace& workspace, PreparedProblem& prepared,
                                  const Submission& submission, const RunOptions& options = {},
                                  const Progress& progress = ignore_progress);

// The result of a submission that could not be graded because `cause` went wrong.
SubmissionResult failed_to_grade(const Problem& problem, const Submission& submission,
                                 const std::string& cause);

// The result with nothing left of a secret case but its number, verdict, credit, weight, time and
// memory, and whether it is void.
SubmissionResult redacted(SubmissionResult result, const Problem& problem, Secrecy secrecy);

}  // namespace judge::grade
