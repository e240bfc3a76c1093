#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"
#include "report/formats.hpp"

// Why a submission failed, as text: for a terminal, and for the formats that quote plain text.
// Each is empty if there is nothing to say, and else ends in a newline.
namespace judge::report {

// The verdict's words and the case's own: `Wrong answer: line 1: expected "4", got "5"`.
std::string describe(Verdict verdict, const std::string& message);
// What a search did, in a sentence or two. Empty without one.
std::string describe_search(const SubmissionResult& submission);
// "g++ 12.2.0", "2 s", "512 MB", and "late" if it was.
std::vector<std::string> facts_of(const SubmissionResult& submission);

std::string draw_compile_log(const Style& style, const SubmissionResult& submission);
std::string draw_case(const Style& style, const CaseResult& result);
// The sanitizers' finding and the counterexample.
std::string draw_discoveries(const Style& style, const SubmissionResult& submission);
// Hints, discoveries, and a search that found nothing.
std::string draw_advice(const Style& style, const SubmissionResult& submission);
// All of these that apply, with the first failure for the case.
std::string draw_details(const Style& style, const SubmissionResult& submission);

// Those that are not empty, with a blank line between.
std::string join_blocks(std::vector<std::string> blocks);

}  // namespace judge::report
