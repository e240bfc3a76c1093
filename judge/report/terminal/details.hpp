#pragma once

#include <string>
#include <vector>

#include "report/common/render_input.hpp"
#include "report/terminal/repair.hpp"

// Plain text about failures, for a terminal and for the formats that quote it. Each function
// returns an empty string if it has nothing to say, and otherwise ends in a newline.
namespace judge::report {

// The case's name and message, with its input and outputs unless it is hidden.
std::string draw_case(const Style& style, const CaseResult& result);
// The submission's own message, which is about no single case.
std::string draw_message(const Style& style, const SubmissionResult& submission);
// What the searches found: the sanitizers' finding, the counterexample and the repair.
std::string draw_findings(const Style& style, const SubmissionResult& submission, Edits edits);
// The hints, the findings, and any search that found nothing.
std::string draw_explanations(const Style& style, const SubmissionResult& submission,
                              Edits edits = Edits::left_out);
// The void cases, with a line for each reason.
std::string draw_void_cases(const Style& style, const SubmissionResult& submission);
// The compiler's messages or the first failed case, followed by the explanations and void cases.
// If the case has the label `shown_case`, its input and outputs are left out.
std::string draw_details(const Style& style, const SubmissionResult& submission,
                         const std::string& shown_case = "", Edits edits = Edits::left_out);

// Joins the blocks that are not empty, with a blank line between them.
std::string join_blocks(std::vector<std::string> blocks);

}  // namespace judge::report
