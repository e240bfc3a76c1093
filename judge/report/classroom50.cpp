#include <algorithm>
#include <cmath>

#include "report/escape.hpp"
#include "report/json_values.hpp"
#include "report/standings.hpp"
#include "report/summary.hpp"
#include "report/writers.hpp"

namespace judge::report {
namespace {

struct WholeTest {
  std::string name{};
  Verdict verdict = Verdict::skipped;
  double earned = 0;
  long long score = 0;
  long long max_score = 0;
};

// The platform takes only integers. Rounding each set by itself would turn three sets of 33.33
// into 99, so running totals are rounded, and the tests add up to the submission's own score.
void round_scores(std::vector<WholeTest>& tests, const SubmissionResult& submission) {
  constexpr double slack = 1e-6;
  auto left = static_cast<long long>(submission.score.value_or(0) + slack);
  const auto full = std::llround(submission.max_score);
  if (submission.score.value_or(0) >= submission.max_score) {
    left = full;
  } else {
    left = std::min(left, std::max(0LL, full - 1));
  }
  const auto give = [&](WholeTest& test, long long most) {
    const auto more = std::clamp(std::min(most, test.max_score) - test.score, 0LL, left);
    test.score += more;
    left -= more;
  };
  for (auto& test : tests) {
    if (test.verdict == Verdict::accepted) give(test, test.max_score);
  }
  for (auto& test : tests) give(test, static_cast<long long>(test.earned + slack));
  for (auto& test : tests) give(test, test.earned > 0 ? test.max_score - 1 : 0);
  for (auto& test : tests) give(test, test.max_score);
}

std::vector<WholeTest> whole_tests(const SubmissionResult& submission, const std::string& title) {
  std::vector<WholeTest> tests;
  if (set_grid({}, submission).rows.empty()) {
    tests.push_back({title, submission.verdict, 0, 0, std::llround(submission.max_score)});
  } else {
    double so_far = 0;
    long long given = 0;
    for (const auto& set : submission.sets) {
      so_far = &set == &submission.sets.back() ? submission.max_score : so_far + set.max_score;
      const auto share = std::max(0LL, std::llround(so_far) - given);
      given += share;
      tests.push_back({title + ": " + label_of(set), tally(submission, &set).verdict,
                       set.score.value_or(0), 0, share});
    }
  }
  round_scores(tests, submission);
  // The schema has no null, so what could not be judged is worth 0 of 0.
  if (!submission.score) {
    for (auto& test : tests) test.max_score = test.score = 0;
  }
  return tests;
}

}  // namespace

std::string write_classroom50(const Report& report, const Classroom50Run& run) {
  const auto counted = counted_submissions(report);
  auto tests = Json::array();
  long long score = 0;
  long long max_score = 0;
  for (const auto* submission : counted) {
    const bool one_student = counted.front()->student.id == counted.back()->student.id;
    for (const auto& test :
         whole_tests(*submission, one_student ? submission->problem : label_of(*submission))) {
      score += test.score;
      max_score += test.max_score;
      tests.push_back({{"test-name", one_line(test.name)},
                       {"passed", test.verdict == Verdict::accepted},
                       {"score", test.score},
                       {"max-score", test.max_score},
                       {"verdict", code_of(test.verdict)}});
    }
  }
  // The platform reads an empty list as a success.
  if (tests.empty()) {
    tests.push_back(
        {{"test-name", "Nothing to grade"}, {"passed", false}, {"score", 0}, {"max-score", 0}});
  }
  // No string may be empty, even away from the platform.
  const auto known = [](const std::string& value, const char* otherwise = "unknown") {
    return value.empty() ? otherwise : value;
  };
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
      // The platform puts the commit's date here; the clock would make no two results equal.
      {"datetime", "1970-01-01T00:00:00Z"},
      {"score", score},
      {"max-score", max_score},
      {"tests", tests}};
  return serialise(result, 1) + "\n";
}

}  // namespace judge::report
