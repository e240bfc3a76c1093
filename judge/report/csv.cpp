#include "model/score.hpp"
#include "report/common/escape.hpp"
#include "report/common/labels.hpp"
#include "report/common/writers.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

std::string csv_score(std::optional<double> score) { return score ? format_score(*score) : ""; }

}  // namespace

std::string write_csv(const RenderInput& input) {
  const auto& problems = input.grades.problems;
  // Without the byte order mark, Excel reads the file in the machine's legacy code page.
  std::string text = "\xEF\xBB\xBFstudent,name";
  for (const auto& [problem, points] : problems) {
    text += "," + csv_text(problem) + "," + csv_text(problem + " verdict");
  }
  text += ",total,max,late,earned,adjustments,doubts\r\n";
  for (const auto& grade : input.grades.rows) {
    std::vector<std::string> row{csv_text(id_or_path(*grade.submissions.front())),
                                 csv_text(grade.student().name)};
    for (const auto& [problem, points] : problems) {
      const auto* submission = grade.counted(problem);
      row.push_back(submission != nullptr ? csv_score(submission->score) : "");
      row.emplace_back(submission != nullptr ? code_of(submission->verdict) : "");
    }
    std::vector<std::string> changes;
    changes.reserve(grade.changes.size());
    for (const auto& change : grade.changes) changes.push_back(describe(change));
    row.insert(row.end(), {csv_score(grade.total.score), format_score(grade.total.max_score),
                           grade.late() ? "late" : "", csv_score(grade.earned.score),
                           csv_text(join(changes, ". ")),
                           grade.doubts.empty() ? "" : std::to_string(grade.doubts.size())});
    text += join(row, ",") + "\r\n";
  }
  return escape_ci_commands(text);
}

}  // namespace judge::report
