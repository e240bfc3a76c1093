#include "serve/routes/shown_result.hpp"

#include <utility>

#include "report/html/for_student.hpp"
#include "report/html/sections.hpp"
#include "report/json/writer.hpp"
#include "serve/classroom/class_report.hpp"

namespace judge::serve {
namespace {

void keep_to_level(SubmissionResult& result, Show level) {
  // A program can spell out a hidden input in its time, its memory or a checker's credit.
  for (CaseResult& one : result.cases) {
    if (!report::is_in_hidden_set(one, result)) continue;
    one = {.set = one.set,
           .number = one.number,
           .name = std::to_string(one.number),
           .verdict = one.verdict,
           .credit = one.verdict == Verdict::accepted ? 1.0 : 0.0,
           .voided = one.voided};
  }
  result.rounding = 0;
  if (level == Show::explain) return;
  result.counterexample.reset();
  result.search.reset();
  result.finding.reset();
  result.repair.reset();
  result.repair_note.clear();
  if (level == Show::cases) return;
  result.hints.clear();
  result.sets.clear();
  result.cases.clear();
}

// The outline that gives the attempt its deadline. Points that adjustments give are left out, since
// they belong to the student's grade and not to one attempt.
Report deadlines_for(const Classroom& classroom, const Attempt& attempt) {
  Report report{.timezone = classroom.workspace->course.timezone};
  report.problems[attempt.problem] = classroom.problems.at(attempt.problem).summary;
  for (const auto& [name, outline] : classroom.outlines) {
    if (!outline.problems.contains(attempt.problem)) continue;
    report.assignments.insert(outline.assignments.begin(), outline.assignments.end());
    for (const Adjustment& entry : outline.adjustments) {
      if (entry.student != attempt.student) continue;
      report.adjustments.push_back({.student = entry.student,
                                    .assignment = entry.assignment,
                                    .problem = entry.problem,
                                    .due = entry.due,
                                    .handed_in = entry.handed_in});
    }
  }
  return report;
}

}  // namespace

Show level_for(const Call& call) {
  return call.person.is_graded ? call.services.settings.show : Show::explain;
}

ShownResult::ShownResult(const Call& call, const Attempt& attempt)
    : is_for_student_{call.person.is_graded}, report_{deadlines_for(*call.classroom, attempt)} {
  SubmissionResult result = result_of(*call.classroom, call.services.store, attempt);
  if (is_for_student_) {
    result = report::for_student(std::move(result), call.classroom->workspace->course.folder,
                                 Secrecy::keep);
    keep_to_level(result, level_for(call));
  }
  report_.submissions.push_back(std::move(result));
}

Json ShownResult::json() const {
  const SubmissionResult& result = report_.submissions.front();
  Json object = report::result_as_json(result);
  for (std::size_t index = 0; is_for_student_ && index < result.cases.size(); ++index) {
    if (!report::is_in_hidden_set(result.cases[index], result)) continue;
    for (const char* key : {"cpu_ms", "wall_ms", "memory_kb", "credit"})
      object["cases"][index].erase(key);
  }
  return object;
}

std::string ShownResult::html() const {
  return report::submission_article(
      {report_, gradebook::compute_grades(report_)},
      is_for_student_ ? report::Reader::student : report::Reader::teacher);
}

}  // namespace judge::serve
