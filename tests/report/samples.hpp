#pragma once

#include <string>

#include "model/result.hpp"

// Results to draw, made without grading anything.
namespace judge::test {

// Markup, a formula, terminal escapes, workflow commands and bytes that are not UTF-8.
std::string hostile_text();

// On "sum": a visible set worth 40 and a hidden one worth 60, of two cases each.
SubmissionResult accepted(const std::string& student, const std::string& problem = "sum");
// Prints `output` where "3" is expected, on the second visible case. Scores 80.
SubmissionResult wrong(const std::string& student, const std::string& output = "4\n");
// A CE, JE or MISSING: no case ran.
SubmissionResult never_ran(const std::string& student, Verdict verdict);
// Every text of it is `text`, and every optional part is there.
SubmissionResult made_of(const std::string& text);

Report report_of(std::vector<SubmissionResult> submissions);

}  // namespace judge::test
