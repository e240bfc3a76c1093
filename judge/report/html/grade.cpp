#include "report/html/grade.hpp"

#include <algorithm>
#include <cmath>

#include "model/score.hpp"
#include "report/common/labels.hpp"
#include "report/html/panes.hpp"
#include "report/html/sections.hpp"

namespace judge::report {
namespace {

Verdict verdict_in(const Grade& grade, const std::string& problem) {
  const auto* submission = grade.counted(problem);
  return submission != nullptr ? submission->verdict : Verdict::missing;
}

Json problem_line(const Report& report, const Grade& grade, const std::string& problem,
                  const std::vector<SkippedFile>& skipped) {
  const bool file_arrived = std::ranges::any_of(skipped, [&](const SkippedFile& file) {
    return file.may_be_work() && (file.problem.empty() || file.problem == problem);
  });
  const auto& part = grade.problems.at(problem);
  const auto verdict = verdict_in(grade, problem);
  Json line{{"title", title_of(report, problem)},
            {"tone", badge_values(verdict)["tone"]},
            {"status", words_of(verdict)},
            {"late", part.late},
            {"points", format_score(part.total.score, part.total.max_score)}};
  if (verdict != Verdict::missing) {
    line["target"] = id_in(report, *grade.counted(problem));
  } else if (file_arrived) {
    line["status"] = "A file arrived and was not graded";
  }
  if (is_excused(grade, problem)) line["points"] = "excused";
  return line;
}

Json change_line(const Report& report, const gradebook::Change& change) {
  const std::string sign = change.points < 0 ? "−" : "+";
  return {{"kind", gradebook::words_of(change.kind)},
          {"problem", change.problem.empty() ? "" : title_of(report, change.problem)},
          {"why", change.why},
          {"points", change.points == 0 ? "" : sign + format_score(std::abs(change.points))}};
}

std::string total_words(const Grade& grade) {
  if (grade.excused) return "Excused";
  return grade.total.score ? format_points(grade.total) : "No total yet";
}

}  // namespace

Json grade_values(const Report& report, const Grade& grade,
                  const std::vector<SkippedFile>& skipped) {
  Json values{{"total", total_words(grade)},
              {"judge_failed", !grade.excused && !grade.total.score},
              {"provisional", !grade.doubts.empty()},
              {"has_changes", !grade.changes.empty()},
              {"earned", format_score(grade.earned.score, grade.earned.max_score)},
              {"final", format_total(grade)}};
  for (const bool accepted : {false, true}) {
    for (const auto& [problem, part] : grade.problems) {
      if (accepted != (verdict_in(grade, problem) == Verdict::accepted)) continue;
      values["lines"].push_back(problem_line(report, grade, problem, skipped));
    }
  }
  for (const auto& change : grade.changes) values["changes"].push_back(change_line(report, change));
  return values;
}

bool is_excused(const Grade& grade, const std::string& problem) {
  const auto part = grade.problems.find(problem);
  return grade.excused || (part != grade.problems.end() && part->second.excused);
}

bool has_excusal(const Grade& grade) {
  return std::ranges::any_of(grade.problems,
                             [&](const auto& part) { return is_excused(grade, part.first); });
}

bool lacks_a_problem(const Grade& grade) {
  return std::ranges::any_of(grade.problems, [&](const auto& part) {
    return verdict_in(grade, part.first) == Verdict::missing && !is_excused(grade, part.first);
  });
}

bool is_adjusted(const Grade& grade) {
  using gradebook::Change;
  return std::ranges::any_of(grade.changes, [](const Change& change) {
    return change.kind != Change::Kind::late && change.kind != Change::Kind::excused;
  });
}

std::map<std::string, std::vector<SkippedFile>> skipped_by_student(const Report& report) {
  std::map<std::string, std::vector<SkippedFile>> files;
  for (const auto& file : report.skipped) {
    if (!file.student.empty()) files[file.student].push_back(file);
  }
  return files;
}

}  // namespace judge::report
