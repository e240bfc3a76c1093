#include <algorithm>
#include <set>
#include <utility>

#include "report/common/case_panes.hpp"
#include "report/common/escape.hpp"
#include "report/common/labels.hpp"
#include "report/html/for_student.hpp"
#include "report/html/grade.hpp"
#include "report/html/sections.hpp"
#include "report/html/submission.hpp"
#include "report/html/template.hpp"

namespace judge::report {
namespace {

Json failure_list(const SubmissionResult& submission, Downloads& downloads) {
  auto failures = Json::array();
  for (const auto& result : submission.cases) {
    if (!is_shown_failure(result)) continue;
    Json values{
        {"label", label_of(result)}, {"open", failures.empty()}, {"description", describe(result)}};
    if (result.evidence) {
      values["panes"] = panes_values(panes_of(result, html_pane_size));
      if (is_cut(result.evidence->input, html_pane_size)) {
        values["whole_input"] = downloads.offer(submission.problem, result);
      }
    }
    failures.push_back(std::move(values));
  }
  return failures;
}

// Those that failed come first. One that was not handed in has only its line in the grade.
std::vector<const SubmissionResult*> submissions_to_show(const Grade& grade) {
  auto shown = grade.submissions;
  std::erase_if(shown, [](const auto* one) { return one->verdict == Verdict::missing; });
  std::stable_partition(shown.begin(), shown.end(),
                        [](const auto* one) { return one->verdict != Verdict::accepted; });
  return shown;
}

std::set<std::string> notices_of(const Grade& grade) {
  std::set<std::string> notices;
  for (const auto& doubt : grade.doubts) {
    if (!doubt.notice.empty()) notices.insert(doubt.notice);
  }
  return notices;
}

void append_article(std::string& page, const Report& report, const Grade& grade,
                    const SubmissionResult& submission, const std::string& id,
                    Downloads& downloads) {
  static const Template article{"submission"};
  auto parts = submission_values(submission, grade, downloads);
  parts["id"] = id;
  parts["title"] = title_of(report, submission.problem);
  parts["failures"] = failure_list(submission, downloads);
  parts["source_open"] = submission.verdict != Verdict::accepted;
  article.append_to(page, parts);
}

}  // namespace

std::string submission_article(const RenderInput& input, Reader reader) {
  std::string html;
  Downloads downloads{input.report, reader};
  append_article(html, input.report, input.grades.all.at(0), input.report.submissions.at(0),
                 "result", downloads);
  return html;
}

std::string student_page(const RenderInput& input, const Grade& grade,
                         const std::vector<SkippedFile>& skipped,
                         const std::vector<std::string>& warnings, Reader reader) {
  static const Template layout{"student_page"};
  const auto& report = input.report;
  const auto who = grade.has_owner() ? grade.label() : grade.submissions.front()->file_name;
  Json values = frame_values(report, "Results for " + who, report.assignment);
  values["notes"] = warnings;
  values["grade"] = grade_values(report, grade, skipped);
  if (reader == Reader::teacher) {
    values["skipped"] = skipped_values(skipped);
    values["doubts"] = doubts_values(input);
  } else {
    values["skipped"] = skipped_values(for_student(skipped));
    values["grade"]["notices"] = notices_of(grade);
  }

  std::string page;
  Downloads downloads{report, reader};
  const auto secrecy = report.revealed ? Secrecy::reveal : Secrecy::keep;
  const auto submissions = [&] {
    for (const auto* original : submissions_to_show(grade)) {
      SubmissionResult shown = for_student(*original, report.course, secrecy);
      if (reader == Reader::teacher) shown.repair = original->repair;
      append_article(page, report, grade, shown, id_in(report, *original), downloads);
    }
  };
  layout.append_to(page, values, {{"submissions", submissions}});
  return escape_ci_commands(page + "\n", Syntax::markup);
}

}  // namespace judge::report
