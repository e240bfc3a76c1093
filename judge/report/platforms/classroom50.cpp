#include <fmt/format.h>

#include "gradebook/whole_points.hpp"
#include "report/common/case_summary.hpp"
#include "report/common/escape.hpp"
#include "report/common/labels.hpp"
#include "report/common/writers.hpp"
#include "report/json/values.hpp"

namespace judge::report {

std::string write_classroom50(const RenderInput& input) {
  const auto& counted = input.grades.counted;
  const auto& run = input.classroom50;
  auto tests = Json::array();
  const auto add_test = [&](const std::string& name, Verdict verdict,
                            gradebook::WholePoints points) {
    tests.push_back({{"test-name", one_line(name)},
                     {"passed", verdict == Verdict::accepted},
                     {"score", points.score},
                     {"max-score", points.max_score},
                     {"verdict", code_of(verdict)}});
  };
  for (const auto* submission : counted) {
    const bool one_student = counted.front()->student.id == counted.back()->student.id;
    const auto title = one_student ? submission->problem : label_of(*submission);
    if (!has_set_results(*submission)) {
      add_test(title, submission->verdict, gradebook::whole_points(*submission));
      continue;
    }
    const auto points = gradebook::whole_points_by_set(*submission);
    for (std::size_t index = 0; index < points.size(); ++index) {
      const auto& set = submission->sets[index];
      const auto sum = summarise_cases(*submission, &set);
      // The platform shows nothing of a test but its name and its points.
      const auto why = set.unmet_needs.empty() ? "" : " (" + describe_unmet_needs(set, sum) + ")";
      add_test(fmt::format("{}: {}{}", title, label_of(set), why), sum.verdict, points[index]);
      tests.back()["passed"] = passed_in_full(set, sum);
    }
    if (submission->cases_not_run > 0) {
      add_test(fmt::format("{}: {}", title, submission->message), Verdict::skipped, {});
    }
  }
  // The platform reads an empty list as a success.
  if (tests.empty()) {
    tests.push_back(
        {{"test-name", "Nothing to grade"}, {"passed", false}, {"score", 0}, {"max-score", 0}});
  }
  // The schema allows no empty string, and the values are unset when run outside the platform.
  const auto known = [](const std::string& value, const char* otherwise = "unknown") {
    return value.empty() ? otherwise : value;
  };
  const auto total = gradebook::whole_points(input.grades);
  const Json result{
      {"schema", "classroom50/result/v1"},
      {"classroom", known(run.classroom)},
      {"assignment", known(run.assignment)},
      {"assignment_type", known(run.assignment_type, "individual")},
      {"owner", known(run.owner)},
      {"submission", known(run.submission, "submit/unknown")},
      {"commit", known(run.commit)},
      {"release", known(run.release)},
      {"review", known(run.review)},
      // The platform overwrites this. A fixed date keeps the results of equal runs equal.
      {"datetime", "1970-01-01T00:00:00Z"},
      {"score", total.score},
      {"max-score", total.max_score},
      {"tests", tests}};
  return serialise(result, 1) + "\n";
}

}  // namespace judge::report
