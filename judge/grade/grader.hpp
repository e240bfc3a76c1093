#pragma once

#include <optional>
#include <vector>

#include "grade/exam.hpp"
#include "model/result.hpp"
#include "model/submission.hpp"

namespace judge::grade {

struct Options {
  bool all_cases = false;
  bool fresh = false;
  // Skips all that follows a TLE, MLE or OLE, for callers that need the verdict but no grade.
  bool stop_at_limit = false;
};

// The submission as the toolchain wants it; nothing if it is missing or in no known language.
std::optional<toolchain::Source> source_of(const Workspace& workspace, const Problem& problem,
                                           const Submission& submission);

// Never throws: what goes wrong is a JE. Nothing is redacted yet. Its cases match exam.cases()
// one for one, or are empty if the submission never ran.
SubmissionResult grade_submission(Workspace& workspace, Exam& exam, const Submission& submission,
                                  const Options& options = {},
                                  const Progress& progress = ignore_progress);

// The result of a submission that could not be graded because `cause` went wrong.
SubmissionResult failed_to_grade(const Problem& problem, const Submission& submission,
                                 const std::string& cause);

// Removes all of a hidden case but its number, verdict, time and memory. Every result passes
// through here before any report, unless --reveal is given.
void redact(SubmissionResult& result);

}  // namespace judge::grade
