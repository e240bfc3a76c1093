#include "gradebook/outline.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "gradebook/deadlines.hpp"
#include "model/handed_in.hpp"

namespace judge::gradebook {

Report outline_of(const intake::Collection& collection, const Course& course,
                  const std::string& assignment) {
  Report report{
      .skipped = collection.skipped, .timezone = course.timezone, .assignment = assignment};
  report.submissions.reserve(collection.submissions.size());
  for (const Submission& submission : collection.submissions) {
    report.problems[submission.problem].points = HUGE_VAL;
    const bool handed_in = submission.handed_in();
    report.submissions.push_back({.path = submission.path,
                                  .file_name = submission.file_name,
                                  .student = submission.student,
                                  .late = submission.late,
                                  .hand_in = submission.hand_in,
                                  .role = submission.role,
                                  .problem = submission.problem,
                                  .files = files_without_content(submission),
                                  .verdict = handed_in ? Verdict::accepted : Verdict::missing,
                                  .score = handed_in ? 1 : 0,
                                  .max_score = 1});
  }
  const auto is_graded = [&](const std::string& id) { return report.problems.contains(id); };
  for (const auto& [name, each] : course.assignments) {
    if (assignment.empty() ? std::ranges::any_of(each.problems, is_graded) : name == assignment) {
      report.assignments.emplace(name, each);
    }
  }
  // One student's report may be theirs to read, and need not list the rest of the course.
  const auto& all = collection.submissions;
  if (all.empty() || all.front().student.id == all.back().student.id) return report;
  for (const auto& [name, each] : course.assignments) {
    if (!report.assignments.contains(name)) report.other_work.push_back(name);
  }
  for (const ProblemName& problem : collection.problems) {
    if (is_graded(problem.id)) continue;
    report.other_work.push_back(problem.id);
    std::ranges::copy(problem.aliases, std::back_inserter(report.other_work));
  }
  return report;
}

void complete_report(Report& report, const Report& outline, std::vector<SkippedFile> skipped) {
  report.skipped = std::move(skipped);
  report.timezone = outline.timezone;
  report.assignment = outline.assignment;
  report.assignments = outline.assignments;
  report.other_work = outline.other_work;
  put_times_in_zone(report);
}

}  // namespace judge::gradebook
