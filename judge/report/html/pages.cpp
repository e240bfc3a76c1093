#include "report/html/pages.hpp"

#include <fmt/format.h>

#include <set>

#include "report/common/labels.hpp"
#include "report/common/writers.hpp"
#include "report/html/grade.hpp"
#include "report/html/sections.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

// Returns a page's file name without ".html". It is valid on Windows too, where the pages may be
// zipped for upload.
std::string page_stem(const SubmissionResult& submission) {
  constexpr std::size_t longest = 200;
  const auto& student = submission.student;
  auto stem = student.id.empty() ? submission.file_name : student.id;
  if (!student.upload_prefix.empty()) stem = student.upload_prefix + "feedback";
  stem = printable(stem);
  for (char& c : stem) {
    if (contains("/\\:*?\"<>|\n\t", {&c, 1})) c = '-';
  }
  if (stem.empty() || stem.front() == '.' || stem.front() == '-') stem.insert(0, "_");
  return std::string{clip(stem, longest)};
}

}  // namespace

std::string write_html(const RenderInput& input) {
  const auto& report = input.report;
  if (input.grades.all.size() != 1 || report.similarity) return class_page(input);
  // A student's page leaves these out, and whoever ran the judge needs them.
  auto warnings = warnings_of(report);
  for (const auto& submission : report.submissions) {
    const auto title = title_of(report, submission.problem);
    if (!submission.note.empty()) warnings.push_back(title + ": " + submission.note);
    if (submission.verdict == Verdict::judge_error) {
      warnings.push_back(title + ": " + describe(submission.verdict, submission.message));
    }
  }
  return student_page(input, input.grades.all.front(), report.skipped, warnings, Reader::teacher);
}

void write_feedback(const RenderInput& input, const PageSink& take) {
  auto skipped = skipped_by_student(input.report);
  // The sandbox and the shard do not concern a student.
  const auto warnings =
      warnings_of({.revealed = input.report.revealed, .problems = input.report.problems});
  std::set<std::string> taken;
  for (const auto& grade : input.grades.all) {
    const auto stem = page_stem(*grade.submissions.front());
    auto name = stem + ".html";
    for (int number = 2; !taken.insert(fold_case(name)).second; ++number) {
      name = fmt::format("{}-{}.html", stem, number);
    }
    take(name, student_page(input, grade, skipped[grade.student().id], warnings, Reader::student));
  }
}

}  // namespace judge::report
