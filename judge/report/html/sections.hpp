#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "report/common/render_input.hpp"
#include "report/html/panes.hpp"
#include "report/json/values.hpp"

// The HTML pages and their sections. NAME_values() returns the values for assets/NAME.mustache.
namespace judge::report {

std::string class_page(const RenderInput& input);
std::string student_page(const RenderInput& input, const Grade& grade,
                         const std::vector<SkippedFile>& skipped,
                         const std::vector<std::string>& warnings, Reader reader);

// The part of a student's page that shows a report's only submission. It removes nothing from it.
std::string submission_article(const RenderInput& input, Reader reader);

// The page of `judge similar`. The class page has the same sections.
std::string similarity_page(const Similarity& similarity);
void append_similarity_sections(std::string& page, const Similarity& similarity);

// The hashes by which a content security policy allows the scripts of the pages that are served.
std::vector<std::string> script_hashes();
// The head and the header of any page. `script` is the only one that the page may run.
Json frame_values(const Report& report, const std::string& title, const std::string& subtitle,
                  std::string_view script = {});
Json skipped_values(const std::vector<SkippedFile>& files);
Json doubts_values(const RenderInput& input);

Json overview_values(const RenderInput& input);
Json same_outputs_values(const Report& report);
// The links from a group on the class page to its submissions.
Json members_values(const Report& report, const std::vector<const SubmissionResult*>& group);
Json heat_map_values(const RenderInput& input);
void append_heat_map_rows(std::string& page, const RenderInput& input);

// A submission's place in the report, from 1.
std::size_t number_in(const Report& report, const SubmissionResult& submission);
// The ids of the elements that show them, such as "s12" and "g7".
std::string id_in(const Report& report, const SubmissionResult& submission);
std::string id_in(const Grades& grades, const Grade& grade);

}  // namespace judge::report
