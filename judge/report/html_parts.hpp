#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"
#include "report/pane.hpp"

// Pieces of the HTML pages. Parameters called `html` are markup already; all else is escaped here.
namespace judge::report {

inline constexpr Window html_window{.lines = 40, .columns = 200};

std::string html_badge(Verdict verdict);
std::string html_panes(const std::vector<Pane>& panes);
// The id of a submission's section, by its place in the report.
std::string anchor_of(const Report& report, const SubmissionResult& submission);
// All about one submission: sets, failures, hints, counterexample and source.
std::string html_submission(const Report& report, const SubmissionResult& submission);
std::string html_skipped(const std::vector<SkippedFile>& skipped);

// The class at a glance: totals, the distribution of scores and the hardest cases.
std::string html_overview(const Report& report);
std::string html_heat_map(const Report& report);
std::string html_same_outputs(const Report& report);

}  // namespace judge::report
