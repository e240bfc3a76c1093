#include "report/assets.hpp"
#include "report/common/escape.hpp"
#include "report/common/labels.hpp"
#include "report/html/failed_cases.hpp"
#include "report/html/grade.hpp"
#include "report/html/repairs.hpp"
#include "report/html/sections.hpp"
#include "report/html/submission.hpp"
#include "report/html/template.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

std::string class_title(const RenderInput& input) {
  constexpr std::size_t most_titles = 3;
  std::vector<std::string> titles;
  titles.reserve(input.grades.problems.size());
  for (const auto& [problem, points] : input.grades.problems) {
    titles.push_back(title_of(input.report, problem));
  }
  return titles.empty() || titles.size() > most_titles
             ? "Results on " + plural(titles.size(), "problem")
             : join_with_dots({}, titles);
}

// Appends what the drawer shows of each student: their grade and their submissions.
void append_students(std::string& page, const RenderInput& input, Downloads& downloads) {
  static const Template grade_view{"grade_view"};
  static const Template submission_view{"submission"};
  const auto& report = input.report;
  auto skipped = skipped_by_student(report);
  for (const auto& grade : input.grades.all) {
    const auto& files = skipped[grade.student().id];
    const auto grade_id = id_in(input.grades, grade);
    Json values{{"id", grade_id},
                {"title", grade.label()},
                {"class_page", true},
                {"grade", grade_values(report, grade, files)}};
    for (const auto& doubt : grade.doubts) {
      values["doubts"].push_back({{"what", doubt.what}, {"fix", doubt.fix}});
    }
    values["skipped"] = skipped_values(files);
    grade_view.append_to(page, values);

    for (const auto* submission : grade.submissions) {
      auto parts = submission_values(*submission, grade, downloads);
      parts.update({{"id", id_in(report, *submission)},
                    {"title", join_with_dots({}, {label_of(grade.student()),
                                                  title_of(report, submission->problem)})},
                    {"class_page", true},
                    {"who", id_or_path(*submission)},
                    {"grade_id", grade_id},
                    {"total", values["grade"]["total"]},
                    {"provisional", !grade.doubts.empty()},
                    {"source_open", true}});
      if (const auto& owner = submission->copy_of; owner && *owner != grade.student().id) {
        parts["copy_of"] = *owner;
      }
      submission_view.append_to(page, parts);
    }
  }
}

}  // namespace

std::string class_page(const RenderInput& input) {
  static const Template layout{"class_page"};
  const auto& report = input.report;
  const FailedCases cases{report};
  std::string script{asset("page.js")};
  if (report.similarity) script += asset("similar.js");
  Json values = frame_values(
      report, (report.assignment.empty() ? "" : report.assignment + ": ") + class_title(input),
      report.course, script);
  values["class_page"] = true;
  if (report.similarity) values["more_style"] = asset("similar.css");
  values["notes"] = warnings_of(report);
  values["doubts"] = doubts_values(input);
  values["skipped"] = skipped_values(report.skipped);
  values["failed_cases"] = cases.ranking();
  values.update(overview_values(input));
  values.update(heat_map_values(input));
  values.update(same_outputs_values(report));
  values.update(same_edits_values(report));

  std::string page;
  Downloads downloads{report, Reader::teacher};
  const auto append_similar = [&] {
    if (report.similarity) append_similarity_sections(page, *report.similarity);
  };
  layout.append_to(page, values,
                   {{"heat_map_rows", [&] { append_heat_map_rows(page, input); }},
                    {"similar", append_similar},
                    {"cases", [&] { cases.append_views(page, downloads); }},
                    {"students", [&] { append_students(page, input, downloads); }}});
  page += '\n';
  return escape_ci_commands(page, Syntax::markup);
}

}  // namespace judge::report
