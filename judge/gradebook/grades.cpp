#include "gradebook/grades.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "gradebook/totals.hpp"

namespace judge::gradebook {
namespace {

// Where a student's second file for one problem goes.
enum class SecondFile { same_grade, new_grade };

// Returns grades that have only their submissions.
std::vector<Grade> group_by_student(const Report& report, SecondFile second_file) {
  std::vector<Grade> grades;
  std::map<std::string_view, std::vector<std::size_t>> indexes_by_student;
  for (const auto& submission : report.submissions) {
    auto& indexes = indexes_by_student[submission.student.id];
    const auto found = std::ranges::find_if(indexes, [&](std::size_t index) {
      return second_file == SecondFile::same_grade ||
             std::ranges::count(grades[index].submissions, submission.problem,
                                &SubmissionResult::problem) == 0;
    });
    if (found != indexes.end()) {
      grades[*found].submissions.push_back(&submission);
      continue;
    }
    if (!submission.student.id.empty()) indexes.push_back(grades.size());
    grades.push_back({.submissions = {&submission}});
  }
  return grades;
}

}  // namespace

std::string Grade::label() const {
  return has_owner() ? label_of(student()) : submissions.front()->path;
}

const SubmissionResult* Grade::counted(std::string_view problem) const {
  const auto found = problems.find(std::string{problem});
  return found == problems.end() ? nullptr : found->second.submission;
}

bool Grade::late() const {
  return std::ranges::any_of(problems, [](const auto& each) { return each.second.late; });
}

std::size_t Grades::student_count() const {
  return static_cast<std::size_t>(std::ranges::count_if(all, &Grade::has_owner));
}

bool Grades::has_doubts() const {
  return !doubts.empty() ||
         std::ranges::any_of(all, [](const Grade& grade) { return !grade.doubts.empty(); });
}

void Grades::add_doubt(const Grade& grade, const Doubt& doubt) {
  for (auto* list : {&all, &rows}) {
    for (Grade& each : *list) {
      if (each.student().id == grade.student().id) each.doubts.push_back(doubt);
    }
  }
}

double Grades::mean() const {
  return std::accumulate(percentages.begin(), percentages.end(), 0.0) /
         static_cast<double>(percentages.size());
}

double Grades::median() const {
  return (percentages[percentages.size() / 2] + percentages[(percentages.size() - 1) / 2]) / 2;
}

bool Grades::all_pass(std::optional<double> pass_mark) const {
  const auto passes = [&](const SubmissionResult* one) {
    constexpr double slack = 1e-9;  // In floating point, 0.07 * 100 is not exactly 7.
    return one->verdict == Verdict::accepted ||
           (pass_mark && (one->max_score > 0 || *pass_mark == 0) &&
            one->score.value_or(0) * 100 + slack >= *pass_mark * one->max_score);
  };
  return std::ranges::all_of(all, [&](const Grade& grade) {
    return std::ranges::all_of(grade.submissions, [&](const SubmissionResult* one) {
      const bool may_not_count = is_partial && one->role != Role::own;
      return passes(one) || may_not_count || grade.problems.at(one->problem).excused;
    });
  });
}

Grades compute_grades(const Report& report) {
  Grades grades;
  std::map<std::pair<std::string_view, std::string_view>, const SubmissionResult*> best;
  for (const auto& submission : report.submissions) {
    auto& points = grades.problems[submission.problem];
    points = std::max(points, submission.max_score);
    auto& kept = best[{submission.student.id, submission.problem}];
    if (is_better(submission, kept)) kept = &submission;
  }
  for (const auto& [key, submission] : best) {
    grades.counted.push_back(submission);
    add_to(grades.run_total, {submission->score, submission->max_score});
  }
  for (const Adjustment& entry : report.adjustments) {
    // A problem that was marked by hand is part of the run, even if no file counts for it.
    const auto problem = report.problems.find(entry.problem);
    if (entry.score && problem != report.problems.end())
      grades.problems.emplace(entry.problem, problem->second.points);
  }
  grades.is_partial = report.is_partial();
  const Totals totals{report};
  grades.all = group_by_student(report, SecondFile::same_grade);
  grades.rows = group_by_student(report, SecondFile::new_grade);
  for (auto* list : {&grades.all, &grades.rows}) {
    for (Grade& grade : *list) totals.fill_in(grade, grades.problems);
  }
  // One person's folder may hold any other files.
  if (grades.student_count() > 1) grades.doubts = totals.doubts_without_owner();
  // After --fail-fast only the accepted have a score, and their mean would say nothing.
  const auto was_stopped = [](const SubmissionResult& one) {
    return !one.score && one.verdict != Verdict::judge_error;
  };
  if (std::ranges::any_of(report.submissions, was_stopped)) return grades;
  for (const auto& row : grades.rows) {
    const auto& [score, max_score, rounding] = row.total;
    if (!score || max_score == 0) continue;
    grades.percentages.push_back(std::min(100.0, *score / max_score * 100));
  }
  std::ranges::sort(grades.percentages);
  return grades;
}

std::string_view id_of(Change::Kind kind) {
  constexpr std::string_view ids[] = {"late",  "due",     "handed_in", "add",
                                      "score", "excused", "file",      "group"};
  return ids[static_cast<std::size_t>(kind)];
}

std::string_view words_of(Change::Kind kind) {
  constexpr std::string_view words[] = {"Late penalty", "Extension",      "Hand-in time",
                                        "Adjustment",   "Marked by hand", "Excused",
                                        "File chosen",  "Group work"};
  return words[static_cast<std::size_t>(kind)];
}

std::string label_of(const Student& student) {
  if (student.name.empty() || student.name == student.id) return student.id;
  return fmt::format("{} ({})", student.id, student.name);
}

}  // namespace judge::gradebook
