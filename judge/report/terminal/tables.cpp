#include "report/terminal/tables.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "model/score.hpp"
#include "report/common/case_summary.hpp"
#include "report/common/labels.hpp"

namespace judge::report {
namespace {

using Fit = Table::Fit;

std::string name_beside_id(const Student& student) {
  return student.name == student.id ? "" : student.name;
}

Table::Cell verdict_cell(const Style& style, Verdict verdict) {
  return {verdict_label(style, verdict), colour_of(verdict)};
}

Table::Cell time_cell(const CaseSummary& sum) {
  return {sum.has_usage() ? to_string(sum.peak.cpu) : ""};
}

Table::Cell memory_cell(const CaseSummary& sum) {
  return {sum.has_usage() ? to_string(sum.peak.memory) : ""};
}

// A question mark follows a provisional total.
Table::Cell total_cell(const Grade& grade) {
  if (grade.excused) return {"excused", Colour::dim};
  const std::string text = format_score(grade.total.score, grade.total.max_score);
  return grade.doubts.empty() ? Table::Cell{text} : Table::Cell{text + "?", Colour::yellow};
}

Table table_of_submissions(const Style& style, const Report& report, const Grades& grades) {
  Table table{{{"Student", Fit::shrink},
               {"File", Fit::shrink},
               {"Problem"},
               {"Result"},
               {"Score", Fit::right},
               {"Time", Fit::right},
               {"Memory", Fit::right},
               {"Total", Fit::right},
               {"Late"}}};
  // A student's total stands beside their last file, unless it would only repeat that file's score.
  std::map<const SubmissionResult*, Table::Cell> totals;
  std::set<const SubmissionResult*> late;
  const bool is_class = grades.student_count() > 1;
  for (const Grade& grade : grades.all) {
    const bool adds_something = grades.problems.size() > 1 || !grade.changes.empty();
    if (grade.has_owner() && is_class && adds_something) {
      totals[grade.submissions.back()] = total_cell(grade);
    }
    for (const auto* submission : grade.submissions) {
      const auto& part = grade.problems.at(submission->problem);
      if (part.submission == submission ? part.late : submission->late) late.insert(submission);
    }
  }
  // The folder that all the files share is left out, to leave room for their names.
  std::string_view shared = report.submissions.front().path;
  for (const auto& submission : report.submissions) {
    const auto end = std::ranges::mismatch(shared, submission.path).in1;
    shared = shared.substr(0, std::string_view{shared.begin(), end}.rfind('/') + 1);
  }
  for (const auto& submission : report.submissions) {
    const bool owned = !submission.student.id.empty();
    const auto sum = summarise_cases(submission);
    table.add({{label_of(submission.student)},
               {owned ? submission.file_name : submission.path.substr(shared.size())},
               {grades.problems.size() == 1 ? "" : submission.problem},
               verdict_cell(style, submission.verdict),
               {format_score(submission.score, submission.max_score)},
               time_cell(sum),
               memory_cell(sum),
               totals[&submission],
               {late.contains(&submission) ? "late" : "", Colour::yellow}});
  }
  return table;
}

Table::Cell result_cell(const Style& style, const SubmissionResult* submission) {
  if (submission == nullptr) return {"-", Colour::dim};
  auto cell = verdict_cell(style, submission->verdict);
  if (submission->score && submission->verdict != Verdict::missing) {
    cell.text = fmt::format("{:<5} {:>5}", cell.text, format_score(*submission->score));
  }
  return cell;
}

Table table_of_students(const Style& style, const Grades& grades) {
  std::vector<Table::Column> columns{{"Student", Fit::shrink}, {"Name", Fit::shrink}};
  for (const auto& [problem, points] : grades.problems) columns.push_back({problem, Fit::shrink});
  columns.insert(columns.end(), {{"Total", Fit::right}, {"Late"}});
  Table table{std::move(columns)};
  for (const auto& grade : grades.rows) {
    std::vector<Table::Cell> row{{id_or_path(*grade.submissions.front())},
                                 {name_beside_id(grade.student())}};
    for (const auto& [problem, points] : grades.problems) {
      row.push_back(result_cell(style, grade.counted(problem)));
    }
    row.push_back(total_cell(grade));
    row.push_back({grade.late() ? "late" : "", Colour::yellow});
    table.add(std::move(row));
  }
  return table;
}

}  // namespace

Table set_table(const Style& style, const SubmissionResult& submission) {
  Table table{{{"Set", Fit::shrink},
               {"Result"},
               {"Passed", Fit::right},
               {"Score", Fit::right},
               {"Time", Fit::right},
               {"Memory", Fit::right},
               {"Skipped", Fit::right}}};
  if (!has_set_results(submission)) return table;
  for (const auto& set : submission.sets) {
    const auto sum = summarise_cases(submission, &set);
    const auto skipped = sum.skipped + sum.voided;
    table.add({{label_of(set)},
               verdict_cell(style, sum.verdict),
               {fmt::format("{}/{}", sum.passed, sum.cases)},
               {format_score(set.score, set.max_score)},
               time_cell(sum),
               memory_cell(sum),
               {skipped > 0 ? fmt::to_string(skipped) : "", Colour::dim}});
  }
  return table;
}

Table class_table(const Style& style, const Report& report, const Grades& grades) {
  if (report.submissions.empty()) return Table{std::vector<Table::Column>{}};
  constexpr std::size_t fixed_width = 48;
  constexpr std::size_t width_per_problem = 14;
  const bool by_student = grades.rows.size() > 1 && grades.rows.size() == grades.student_count() &&
                          fixed_width + width_per_problem * grades.problems.size() <= style.width;
  return by_student ? table_of_students(style, grades)
                    : table_of_submissions(style, report, grades);
}

}  // namespace judge::report
