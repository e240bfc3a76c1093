#include "report/escape.hpp"
#include "report/paint.hpp"
#include "report/standings.hpp"
#include "report/writers.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

// A spreadsheet runs a cell that starts like a formula, quoted or not. Where the list separator
// is ";" it splits there too, quotes or no quotes, so each piece needs the same care.
std::string csv_text(std::string_view bytes) {
  std::string text;
  bool starts_a_cell = true;
  for (const char c : one_line(bytes)) {
    if (starts_a_cell && contains("=+-@", {&c, 1})) text += '\'';
    starts_a_cell = c == ';' || (starts_a_cell && (c == ' ' || c == '"'));
    text += c;
  }
  if (text.find_first_of(",;\"") == std::string::npos) return text;
  return '"' + replace_all(text, "\"", "\"\"") + '"';
}

std::string csv_score(std::optional<double> score) { return score ? format_score(*score) : ""; }

}  // namespace

std::string write_csv(const Report& report) {
  const auto problems = graded_problems(report);
  // Without the mark, Excel reads the file in the machine's legacy code page.
  std::string text = "\xEF\xBB\xBFstudent,name";
  for (const auto& [problem, points] : problems) {
    text += "," + csv_text(problem) + "," + csv_text(problem + " verdict");
  }
  text += ",total,max,late\r\n";
  for (const auto& standing : standings(report)) {
    std::vector<std::string> row{csv_text(standing.key()), csv_text(standing.student().name)};
    for (const auto& [problem, points] : problems) {
      const auto* submission = standing.find(problem);
      row.push_back(submission != nullptr ? csv_score(submission->score) : "");
      row.emplace_back(submission != nullptr ? code_of(submission->verdict) : "");
    }
    const auto total = total_in_class(standing, problems);
    row.insert(row.end(), {csv_score(total.score), format_score(total.max_score),
                           standing.late() ? "late" : ""});
    text += join(row, ",") + "\r\n";
  }
  return defuse(text);
}

}  // namespace judge::report
