#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "model/score.hpp"
#include "report/common/case_summary.hpp"
#include "report/common/labels.hpp"
#include "report/html/grade.hpp"
#include "report/html/panes.hpp"
#include "report/html/sections.hpp"
#include "report/html/submission.hpp"
#include "report/html/template.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

using SetsByProblem = std::map<std::string, std::vector<SetResult>>;

SetsByProblem sets_by_problem(const Report& report) {
  SetsByProblem sets;
  for (const auto& submission : report.submissions) {
    auto& known = sets[submission.problem];
    if (submission.sets.size() > known.size()) known = submission.sets;
  }
  return sets;
}

// The text of a cell says all that its shade does, so the page can be read without colour.
Json heat_cell(const SubmissionResult* submission, const SetResult& set) {
  const auto cell = [](const std::string& shade, Json order, const std::string& text,
                       std::string_view title = "") -> Json {
    return {{"shade", shade}, {"order", std::move(order)}, {"text", text}, {"title", title}};
  };
  const auto sum = submission != nullptr ? summarise_cases(*submission, &set) : CaseSummary{};
  if (sum.all_void()) return cell("", -1, "void");
  if (!sum.any_ran()) return cell("", -1, "·");
  if (sum.verdict == Verdict::judge_error) return cell("warn", -1, "JE");
  if (sum.passed == sum.cases) return cell("h5", 100, "✓");
  const auto level = sum.passed == 0 ? 0 : 1 + sum.passed * 4 / sum.cases;
  return cell(fmt::format("h{}", level), sum.passed * 100 / sum.cases,
              fmt::format("{}/{}", sum.passed, sum.cases), words_of(sum.verdict));
}

// One row's columns for one problem. Without a submission, the result leads to the grade.
Json problem_columns(const Report& report, const Grade& row, const std::string& grade_id,
                     const std::string& problem, const std::vector<SetResult>& sets) {
  const auto* submission = row.counted(problem);
  Json values{{"order", -1}};
  for (const auto& set : sets) values["cells"].push_back(heat_cell(submission, set));
  const auto part = row.problems.find(problem);
  if (part == row.problems.end()) return values;
  const auto verdict = submission != nullptr ? submission->verdict : Verdict::missing;
  const auto& score = part->second.total.score;
  const bool excused = is_excused(row, problem);
  const bool scored = !excused && score && (verdict != Verdict::missing || *score != 0);
  values["order"] = format_score(score.value_or(-1));
  values["result"] = {{"target", submission != nullptr ? id_in(report, *submission) : grade_id},
                      {"badge", excused ? quiet_badge("excused") : badge_values(verdict)},
                      {"score", scored ? format_score(*score) : ""}};
  return values;
}

// What the page's menu can filter rows by, besides their verdicts.
struct RowFilter {
  std::string_view tag;
  std::string_view label;
  bool (*fits)(const Grade&);
};

constexpr RowFilter row_filters[] = {
    {"missing", "Not handed in", lacks_a_problem},
    {"doubt", "With a doubt", [](const Grade& grade) { return !grade.doubts.empty(); }},
    {"late", "Late", [](const Grade& grade) { return grade.late(); }},
    {"adjusted", "Adjusted", is_adjusted},
    {"excused", "Excused", has_excusal},
};

// Returns the words that the menu filters by, such as "late WA failing". A student's second file
// for a problem has a row of its own, which is a part of their `grade`.
std::string tags_of(const Grade& row, const Grade& grade) {
  std::set<std::string> tags;
  for (const auto& filter : row_filters) {
    if (filter.fits(grade)) tags.emplace(filter.tag);
  }
  if (lacks_a_problem(grade)) tags.emplace("failing");
  for (const auto* submission : row.submissions) {
    tags.emplace(code_of(submission->verdict));
    if (submission->verdict != Verdict::accepted && !is_excused(grade, submission->problem)) {
      tags.emplace("failing");
    }
  }
  return join({tags.begin(), tags.end()}, " ");
}

}  // namespace

Json heat_map_values(const RenderInput& input) {
  // With more sets than this, their names are turned on end so that the table fits a laptop.
  constexpr std::size_t most_level_names = 8;
  const auto& report = input.report;
  Json values = Json::object();
  std::set<Verdict> verdicts;
  for (const auto& submission : report.submissions) verdicts.insert(submission.verdict);
  verdicts.erase(Verdict::missing);
  for (const auto verdict : verdicts) {
    values["filters"].push_back({{"tag", code_of(verdict)}, {"label", words_of(verdict)}});
  }
  for (const auto& [tag, label, fits] : row_filters) {
    if (std::ranges::any_of(input.grades.all, fits)) {
      values["filters"].push_back({{"tag", tag}, {"label", label}});
    }
  }
  std::size_t set_count = 0;
  for (const auto& [problem, sets] : sets_by_problem(report)) {
    Json heading{{"title", title_of(report, problem)}, {"columns", sets.size() + 1}};
    for (const auto& set : sets) {
      heading["sets"].push_back({{"name", set.name}, {"label", label_of(set)}});
    }
    values["problems"].push_back(std::move(heading));
    set_count += sets.size();
  }
  values["many_sets"] = set_count > most_level_names;
  return values;
}

void append_heat_map_rows(std::string& page, const RenderInput& input) {
  static const Template layout{"heat_map_row"};
  const auto problems = sets_by_problem(input.report);
  std::map<const SubmissionResult*, const Grade*> grade_with;
  for (const auto& grade : input.grades.all) {
    for (const auto* submission : grade.submissions) grade_with[submission] = &grade;
  }
  for (const auto& row : input.grades.rows) {
    const Grade& grade = *grade_with.at(row.submissions.front());
    const auto grade_id = id_in(input.grades, grade);
    const auto& id = id_or_path(*row.submissions.front());
    const auto& score = row.total.score;
    const std::string no_total = grade.excused ? "excused" : "–";
    Json values{
        {"tags", tags_of(row, grade)},
        {"id", id},
        {"name", row.student().name == id ? "" : row.student().name},
        {"doubt", !grade.doubts.empty()},
        {"late", grade.late()},
        // A total that leaves out an excused problem is out of fewer points than the others.
        {"adjusted", is_adjusted(grade) || (has_excusal(grade) && !grade.excused)},
        {"grade_id", grade_id},
        {"order", format_score(score.value_or(-1))},
        {"total", score ? format_score(*score) : no_total}};
    for (const auto& [problem, sets] : problems) {
      values["problems"].push_back(problem_columns(input.report, row, grade_id, problem, sets));
    }
    layout.append_to(page, values);
  }
}

}  // namespace judge::report
