#pragma once

#include "grade/exam.hpp"
#include "model/result.hpp"
#include "model/submission.hpp"

namespace judge::explain {

// Fills `counterexample`, `search` and `finding` of a failed result that is not yet redacted. Never
// throws, changes no verdict, and neither shows nor starts from a hidden case.
void explain_failure(grade::Workspace& workspace, grade::Exam& exam, const Submission& submission,
                     SubmissionResult& result);

}  // namespace judge::explain
