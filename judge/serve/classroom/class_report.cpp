#include "serve/classroom/class_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <set>
#include <utility>

#include "grade/submission.hpp"
#include "gradebook/adjustments.hpp"
#include "gradebook/best_attempts.hpp"
#include "gradebook/counted_files.hpp"
#include "support/text.hpp"
#include "support/version.hpp"

namespace judge::serve {
namespace {

std::vector<std::string> graded_people(const Classroom& classroom) {
  std::vector<std::string> ids;
  for (const auto& [id, person] : classroom.people) {
    if (person.is_graded) ids.push_back(id);
  }
  return ids;
}

// The student, and everybody whose work an adjustment may count for them.
std::vector<std::string> with_partners(const Report& outline, Store& store,
                                       const std::string& student) {
  std::vector<std::string> ids;
  std::vector<std::string> waiting{student};
  while (!waiting.empty()) {
    const std::string next = std::move(waiting.back());
    waiting.pop_back();
    if (std::ranges::count(ids, next) > 0) continue;
    ids.push_back(next);
    for (const Adjustment& entry : outline.adjustments) {
      if (std::ranges::count(entry.group, next) > 0) {
        waiting.insert(waiting.end(), entry.group.begin(), entry.group.end());
      }
      if (entry.student != next || entry.file.empty()) continue;
      const auto id = parse_integer(entry.file.substr(0, entry.file.find('-')));
      if (const auto named = store.attempt(id.value_or(0))) waiting.push_back(named->student);
    }
  }
  return ids;
}

std::vector<std::string> opened_assignments(const Classroom& classroom) {
  std::vector<std::string> names;
  for (const auto& [name, assignment] : classroom.assignments) {
    if (classroom.has_opened(assignment.opens)) names.push_back(name);
  }
  return names;
}

}  // namespace

Report outline_for(const Classroom& classroom, const std::vector<std::string>& assignments,
                   const std::vector<Attempt>& attempts, std::vector<Diagnostic>& warnings) {
  const Course& course = classroom.workspace->course;
  Report report{.judge_version = std::string{version()},
                .course = course.folder.string(),
                .timezone = course.timezone,
                .assignment = assignments.size() == 1 ? assignments.front() : ""};
  for (const std::string& name : assignments) {
    const Assignment& assignment = classroom.assignments.at(name);
    if (!name.empty()) report.assignments[name] = assignment;
    for (const auto& id : assignment.problems)
      report.problems[id] = classroom.problems.at(id).summary;
  }
  for (const auto& [name, assignment] : course.assignments) {
    if (!report.assignments.contains(name)) report.other_work.push_back(name);
  }
  std::ranges::copy_if(course.problem_ids, std::back_inserter(report.other_work),
                       [&](const std::string& id) { return !report.problems.contains(id); });
  if (classroom.adjustments.empty()) return report;

  // The entries are checked against all the students and paths that they may name.
  for (const std::string& id : graded_people(classroom)) {
    report.submissions.push_back({.student = classroom.people.at(id).student});
  }
  for (const Attempt& attempt : attempts) {
    if (!classroom.serves(attempt)) continue;
    SubmissionResult summary = summary_of(classroom, attempt);
    if (report.problems.contains(attempt.problem) &&
        classroom.people.at(attempt.student).is_graded) {
      report.submissions.push_back(std::move(summary));
    } else {
      report.skipped.push_back({.path = summary.path});
    }
  }
  report.adjustments = gradebook::select_adjustments(
      classroom.adjustments, report, {.one_student = !classroom.has_roster, .on_server = true},
      warnings);
  report.submissions = {};
  report.skipped = {};
  return report;
}

std::string folder_of(const Attempt& attempt) {
  // The id alone decides whose it is, and the rest is for people.
  std::string name =
      fmt::format("{}-{}-{}", attempt.id, clip(attempt.student, 60), attempt.problem);
  std::ranges::replace_if(
      name, [](char c) { return !is_letter(c) && !is_digit(c); }, '-');
  return name;
}

SubmissionResult summary_of(const Classroom& classroom, const Attempt& attempt) {
  const Outcome outcome = attempt.outcome.value_or(Outcome{.file_name = attempt.entry_file});
  return {.path = folder_of(attempt) + '/' + outcome.file_name,
          .file_name = outcome.file_name,
          .student = classroom.people.at(attempt.student).student,
          .hand_in = {.time = classroom.time_at(attempt.handed_in), .upload = attempt.id},
          .problem = attempt.problem,
          .guessed_encoding = outcome.guessed_encoding,
          .verdict = outcome.verdict,
          .score = outcome.score,
          .max_score = outcome.max_score,
          .rounding = outcome.rounding};
}

SubmissionResult result_of(const Classroom& classroom, Store& store, const Attempt& attempt) {
  SubmissionResult result = store.result(attempt.id);
  SubmissionResult summary = summary_of(classroom, attempt);
  result.student = std::move(summary.student);
  result.hand_in = std::move(summary.hand_in);
  return result;
}

ClassReport::ClassReport(const Classroom& classroom, Store& store, const Report& outline,
                         const std::string& student)
    : report_{outline} {
  auto students = with_partners(outline, store, student);
  std::vector<Attempt> attempts;
  for (const std::string& id : students) {
    std::ranges::move(store.attempts({.student = id}), std::back_inserter(attempts));
  }
  add_best_attempts(classroom, students, attempts);
  add_grades();
}

ClassReport::ClassReport(const Classroom& classroom, Store& store,
                         const std::optional<std::string>& assignment) {
  const auto attempts = store.attempts();
  std::vector<Diagnostic> already_given;
  report_ =
      outline_for(classroom, assignment ? std::vector{*assignment} : opened_assignments(classroom),
                  attempts, already_given);
  add_best_attempts(classroom, graded_people(classroom), attempts);
  for (SubmissionResult& result : report_.submissions) {
    const auto attempt =
        std::ranges::lower_bound(attempts, result.hand_in.upload, {}, &Attempt::id);
    if (result.verdict == Verdict::missing) continue;
    const Role role = result.role;
    result = result_of(classroom, store, *attempt);
    result.role = role;
  }
  add_grades();
}

void ClassReport::add_best_attempts(const Classroom& classroom,
                                    const std::vector<std::string>& students,
                                    const std::vector<Attempt>& attempts) {
  const std::set<std::string> wanted{students.begin(), students.end()};
  for (const Attempt& attempt : attempts) {
    if (!wanted.contains(attempt.student) || !report_.problems.contains(attempt.problem)) continue;
    if (classroom.outcome_of(attempt) == nullptr) {
      ungraded_.push_back(attempt);
    } else {
      report_.submissions.push_back(summary_of(classroom, attempt));
    }
  }
  gradebook::keep_best_attempts(report_);
  std::set<std::pair<std::string, std::string>> handed_in;
  for (const auto& kept : report_.submissions) handed_in.emplace(kept.student.id, kept.problem);
  for (const std::string& student : students) {
    for (const auto& [id, summary] : report_.problems) {
      if (handed_in.contains({student, id})) continue;
      report_.submissions.push_back(grade::failed_to_grade(
          classroom.problems.at(id).problem(),
          {.student = classroom.people.at(student).student, .problem = id}, ""));
    }
  }
}

void ClassReport::add_grades() {
  gradebook::keep_counted_files(report_);
  grades_ = gradebook::compute_grades(report_);
  std::set<std::string> waiting;
  for (const Attempt& attempt : ungraded_) waiting.insert(attempt.student);
  for (const gradebook::Grade& grade : grades_.all) {
    if (!waiting.contains(grade.student().id)) continue;
    grades_.add_doubt(grade,
                      {"a submission of theirs is still being graded", "wait for its verdict",
                       "A submission is still being graded, so this score may change."});
  }
}

}  // namespace judge::serve
