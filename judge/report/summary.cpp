#include "report/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "report/standings.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

using Fit = Table::Fit;

std::string name_beside_id(const Student& student) {
  return student.name == student.id ? "" : student.name;
}

Table::Cell verdict_cell(const Style& style, Verdict verdict) {
  return {verdict_label(style, verdict), ink_of(verdict)};
}

void add_usage(std::vector<Table::Cell>& row, const Tally& sum) {
  const bool ran = sum.cases > sum.skipped;
  row.push_back({ran ? to_string(sum.most.cpu) : ""});
  row.push_back({ran ? to_string(sum.most.memory) : ""});
}

Grid grid_of_submissions(const Style& style, const Report& report) {
  const bool one_problem = graded_problems(report).size() == 1;
  Grid grid{{{"Student", Fit::shrink},
             {"File", Fit::shrink},
             {"Problem"},
             {"Result"},
             {"Score", Fit::right},
             {"Time", Fit::right},
             {"Memory", Fit::right},
             {"Late"}}};
  // The folder that all files share says nothing, and would push their names out of the column.
  std::string_view shared = report.submissions.front().path;
  for (const auto& submission : report.submissions) {
    const auto end = std::ranges::mismatch(shared, submission.path).in1;
    shared = shared.substr(0, std::string_view{shared.begin(), end}.rfind('/') + 1);
  }
  for (const auto& submission : report.submissions) {
    const bool owned = !submission.student.id.empty();
    auto& row = grid.rows.emplace_back(std::vector<Table::Cell>{
        {label_of(submission.student)},
        {owned ? submission.file_name : submission.path.substr(shared.size())},
        {one_problem ? "" : submission.problem},
        verdict_cell(style, submission.verdict),
        {format_score(submission.score, submission.max_score)}});
    add_usage(row, tally(submission));
    row.push_back({submission.late ? "late" : "", Ink::yellow});
  }
  return grid;
}

Table::Cell result_cell(const Style& style, const SubmissionResult* submission) {
  if (submission == nullptr) return {"-", Ink::dim};
  auto cell = verdict_cell(style, submission->verdict);
  if (submission->score && submission->verdict != Verdict::missing) {
    cell.text = fmt::format("{:<5} {:>5}", cell.text, format_score(*submission->score));
  }
  return cell;
}

Grid grid_of_students(const Style& style, const std::vector<Standing>& rows,
                      const std::map<std::string, double>& problems) {
  Grid grid{{{"Student", Fit::shrink}, {"Name", Fit::shrink}}};
  for (const auto& [problem, points] : problems) grid.columns.push_back({problem, Fit::shrink});
  grid.columns.insert(grid.columns.end(), {{"Total", Fit::right}, {"Late"}});
  for (const auto& standing : rows) {
    auto& row = grid.rows.emplace_back();
    row = {{standing.key()}, {name_beside_id(standing.student())}};
    for (const auto& [problem, points] : problems) {
      row.push_back(result_cell(style, standing.find(problem)));
    }
    const auto total = total_in_class(standing, problems);
    row.push_back({format_score(total.score, total.max_score)});
    row.push_back({standing.late() ? "late" : "", Ink::yellow});
  }
  return grid;
}

std::size_t count_students(const Report& report) {
  std::set<std::string_view> ids;
  for (const auto& submission : report.submissions) ids.insert(submission.student.id);
  return ids.size() - ids.count("");
}

}  // namespace

Grid set_grid(const Style& style, const SubmissionResult& submission) {
  Grid grid{{{"Set", Fit::shrink},
             {"Result"},
             {"Passed", Fit::right},
             {"Score", Fit::right},
             {"Time", Fit::right},
             {"Memory", Fit::right},
             {"Skipped", Fit::right}}};
  if (submission.cases.empty() || submission.verdict == Verdict::compile_error) return grid;
  for (const auto& set : submission.sets) {
    const auto sum = tally(submission, &set);
    auto& row = grid.rows.emplace_back();
    row = {{label_of(set)},
           verdict_cell(style, sum.verdict),
           {fmt::format("{}/{}", sum.passed, sum.cases)},
           {format_score(set.score, set.max_score)}};
    add_usage(row, sum);
    row.push_back({sum.skipped > 0 ? fmt::to_string(sum.skipped) : "", Ink::dim});
  }
  return grid;
}

Grid class_grid(const Style& style, const Report& report) {
  if (report.submissions.empty()) return {};
  constexpr std::size_t fixed_columns = 48;
  constexpr std::size_t columns_a_problem = 14;
  const auto problems = graded_problems(report);
  const auto rows = standings(report);
  const bool by_student = rows.size() > 1 && rows.size() == count_students(report) &&
                          fixed_columns + columns_a_problem * problems.size() <= style.width;
  return by_student ? grid_of_students(style, rows, problems) : grid_of_submissions(style, report);
}

std::vector<std::string> outcome_of(const Style& style, const SubmissionResult& submission) {
  std::vector<std::string> parts{
      fmt::format("{} {}", verdict_label(style, submission.verdict), words_of(submission.verdict))};
  if (submission.score) {
    parts.push_back(format_score(submission.score, submission.max_score) + " points");
  } else {
    parts.emplace_back("no score");
    if (submission.verdict == Verdict::judge_error)
      parts.emplace_back("not the submission's fault");
    return parts;
  }
  if (const auto sum = tally(submission); sum.cases > sum.skipped) {
    parts.push_back(fmt::format("{} of {} passed", sum.passed, plural(sum.cases, "case")));
  }
  return parts;
}

std::vector<std::string> outcome_of(const Report& report) {
  if (report.submissions.empty()) return {"No submissions"};
  std::map<Verdict, std::size_t> counts;
  for (const auto& submission : report.submissions) ++counts[submission.verdict];
  std::vector<std::string> verdicts;
  verdicts.reserve(counts.size());
  for (const auto& [verdict, count] : counts) {
    verdicts.push_back(fmt::format("{} {}", count, code_of(verdict)));
  }
  std::vector<std::string> parts;
  const auto students = count_students(report);
  if (students > 1) parts.push_back(plural(students, "student"));
  parts.push_back(plural(report.submissions.size(), "submission") + ": " + join(verdicts, ", "));
  if (students == 1) {
    Total own;
    for (const auto* one : counted_submissions(report)) own.add(one->score, one->max_score);
    parts.push_back(format_score(own.score, own.max_score) + " points");
  } else if (const auto percentages = sorted_percentages(report); !percentages.empty()) {
    parts.push_back(fmt::format("mean {}%", whole_percent(mean_of(percentages))));
  }
  return parts;
}

Verdict overall_verdict(const Report& report) {
  auto worst = Verdict::accepted;
  for (const auto& submission : report.submissions) {
    if (worst == Verdict::accepted || submission.verdict == Verdict::judge_error) {
      worst = submission.verdict;
    }
  }
  return worst;
}

std::vector<std::string> cautions_of(const Report& report) {
  std::vector<std::string> cautions;
  if (report.shard && report.shard->count > 1) {
    cautions.push_back(fmt::format("This is shard {} of {}; `judge merge` joins them.",
                                   report.shard->index, report.shard->count));
  }
  if (report.sandbox == "partial") cautions.emplace_back("Graded in a partial sandbox.");
  if (report.revealed) cautions.emplace_back("Hidden cases are shown: keep this from students.");
  return cautions;
}

}  // namespace judge::report
