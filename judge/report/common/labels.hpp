#pragma once

#include <string>
#include <vector>

#include "report/common/case_summary.hpp"
#include "report/common/render_input.hpp"

// The names and phrases that several formats share. They are not yet escaped.
namespace judge::report {

using gradebook::label_of;
// "s001, coins", or the path of a file that has no owner.
std::string label_of(const SubmissionResult& submission);
std::string label_of(const CaseResult& result);  // "edges/3" or "edges/3 (its name)"
std::string label_of(const SetResult& set);      // "edges" or "large (hidden)"
// The student's id, or the path of a file that has no owner.
const std::string& id_or_path(const SubmissionResult& submission);
// The problem's title, or its id if it has none.
std::string title_of(const Report& report, const std::string& problem);

std::string format_points(const gradebook::Total& total);  // "180 / 200 points"
std::string format_total(const Grade& grade);              // "180 / 200" or "excused"
// Rounds down, so that only full marks are 100.
std::size_t whole_percent(double percent);

// For example: Wrong answer: line 1: expected "4", got "5"
std::string describe(Verdict verdict, const std::string& message);
// For example: Wrong answer, 50% credit (weight 2): the path is too long
std::string describe(const CaseResult& result);
// "not run, because samples did not pass". Empty if the set has all that it needs.
std::string describe_unmet_needs(const SetResult& set, const CaseSummary& sum);
// "50%". It is never rounded to 0% or 100%.
std::string format_credit(double credit);
// "3 of 7 cases passed", or "3 of 7 cases passed, 2 partly right"
std::string describe_passed(const CaseSummary& sum);
// For example: Late penalty for coins, -20: 2 days late
std::string describe(const gradebook::Change& change);
// "31 inputs (seed 7)"
std::string search_extent(const SearchSummary& search);
// Says in a sentence or two what the search for a counterexample did. Empty if there was none.
std::string describe_search(const SubmissionResult& submission);
// Adds a capital letter and a full stop.
std::string as_sentence(std::string text);

// These return parts for join_with_dots() to join.

// "g++ 12.2.0", "2 s", "512 MB", and "late" if it was.
std::vector<std::string> facts_of(const SubmissionResult& submission);
// "✗ WA Wrong answer", "10 / 100 points", "3 of 7 cases passed"
std::vector<std::string> outcome_of(const Style& style, const SubmissionResult& submission);
// "300 students", "600 submissions: 412 AC, 188 WA", "mean 71%"
std::vector<std::string> outcome_of(const Report& report, const Grades& grades);

// Sentences that a reader must see before trusting this report or passing it on.
std::vector<std::string> warnings_of(const Report& report);

}  // namespace judge::report
