#include <fmt/format.h>

#include "report/common/case_summary.hpp"
#include "report/common/escape.hpp"
#include "report/common/labels.hpp"
#include "report/common/writers.hpp"
#include "report/json/values.hpp"
#include "report/terminal/details.hpp"
#include "report/terminal/grades.hpp"
#include "report/terminal/paint.hpp"
#include "support/text.hpp"

namespace judge::report {
namespace {

Json gradescope_test(const std::string& name, bool passed, const gradebook::Total& points,
                     const std::string& output) {
  Json test{{"name", one_line(name)}, {"name_format", "text"}};
  if (points.score) test["score"] = json_number(points.score);
  test["max_score"] = json_number(points.max_score);
  test["status"] = passed ? "passed" : "failed";
  test["output"] = output;
  test["output_format"] = "text";
  // A hidden set is already redacted, and hiding its test would hide the student's total too.
  test["visibility"] = "visible";
  return test;
}

std::string gradescope_output(const SetResult& set, const CaseSummary& sum) {
  if (!set.unmet_needs.empty())
    return paragraph({}, "", as_sentence(describe_unmet_needs(set, sum)));
  if (sum.all_void()) return "Every case is void, so the set earns its points.\n";
  auto text = fmt::format("{}. {}", words_of(sum.verdict), describe_passed(sum));
  if (sum.has_usage()) {
    text += fmt::format("; at most {} and {}", to_string(sum.peak.cpu), to_string(sum.peak.memory));
  }
  text += ".\n";
  if (sum.first_failure != nullptr) text += "\n" + draw_case({}, *sum.first_failure);
  return text;
}

}  // namespace

std::string write_gradescope(const RenderInput& input) {
  const auto& report = input.report;
  const auto& counted = input.grades.counted;
  const auto& total = input.grades.run_total;
  // After a judge error no test has a score, or Gradescope would take their sum for the grade.
  const auto points = [&](std::optional<double> score, double max_score) {
    return gradebook::Total{total.score ? score : std::nullopt, max_score};
  };

  auto tests = Json::array();
  std::vector<std::string> blocks;
  for (const auto* submission : counted) {
    auto title = title_of(report, submission->problem);
    if (counted.front()->student.id != counted.back()->student.id) title = label_of(*submission);
    blocks.push_back(paragraph({}, title + ": ", join_with_dots({}, outcome_of({}, *submission))));
    if (!submission->note.empty()) blocks.push_back(paragraph({}, "Note: ", submission->note));
    if (!has_set_results(*submission)) {
      tests.push_back(gradescope_test(title, submission->verdict == Verdict::accepted,
                                      points(submission->score, submission->max_score),
                                      draw_details({}, *submission)));
      continue;
    }
    blocks.push_back(draw_message({}, *submission));
    blocks.push_back(draw_explanations({}, *submission));
    blocks.push_back(draw_void_cases({}, *submission));
    for (const auto& set : submission->sets) {
      const auto sum = summarise_cases(*submission, &set);
      tests.push_back(gradescope_test(title + ": " + label_of(set), passed_in_full(set, sum),
                                      points(set.score, set.max_score),
                                      gradescope_output(set, sum)));
    }
  }
  blocks.push_back(draw_notices({}, input.grades));
  for (const auto& file : report.skipped) {
    blocks.push_back(paragraph({}, "Not graded: ", file.path + ": " + file.reason));
  }

  auto result = Json::object();
  if (total.score) result["score"] = json_number(total.score);
  result["output"] = join_blocks(blocks);
  result["output_format"] = "text";  // The default would read <vector> as markup.
  result["stdout_visibility"] = "hidden";
  result["tests"] = std::move(tests);
  return serialise(result, 1) + "\n";
}

}  // namespace judge::report
