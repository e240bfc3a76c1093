#pragma once

#include <string>

#include "report/common/render_input.hpp"

// The function that writes each format. Other folders call render() in report/formats.hpp.
namespace judge::report {

// The report as `judge grade` prints it by default.
std::string write_text(const RenderInput& input);
// The whole report and its grades. Every other format can be written from this one.
std::string write_json(const RenderInput& input);
// JUnit XML for the test pages of GitLab and Jenkins, with a suite for each submission.
std::string write_junit(const RenderInput& input);
// A spreadsheet with a row for each student.
std::string write_csv(const RenderInput& input);
// The student's page if the report is on one student or one file, and else the class page.
std::string write_html(const RenderInput& input);
// A job summary for GitHub.
std::string write_markdown(const RenderInput& input);
// Gradescope's results.json, with a test for each set.
std::string write_gradescope(const RenderInput& input);
// Classroom 50's result.json, with a test for each set.
std::string write_classroom50(const RenderInput& input);

}  // namespace judge::report
