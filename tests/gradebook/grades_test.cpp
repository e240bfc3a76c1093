#include "gradebook/grades.hpp"

#include <gmock/gmock.h>

#include "gradebook/samples.hpp"
#include "gradebook/whole_points.hpp"
#include "model/score.hpp"

namespace judge::test {
namespace {

using gradebook::compute_grades;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> totals_of(const std::vector<gradebook::Grade>& grades) {
  std::vector<std::string> totals;
  totals.reserve(grades.size());
  for (const auto& grade : grades) {
    totals.push_back(grade.label() + ": " + format_score(grade.total.score, grade.total.max_score));
  }
  return totals;
}

TEST(Grades, AStudentsTotalIsOutOfEveryProblemButAFileWithNoOwnerIsNot) {
  const auto results = report_of({wrong(""), accepted("s1", "max"), wrong("s1"), accepted("s2"),
                                  never_ran("s3", Verdict::judge_error)});
  const auto grades = compute_grades(results);
  EXPECT_THAT(totals_of(grades.all),
              ElementsAre("sum.c: 80 / 100", "s1: 180 / 200", "s2: 100 / 200", "s3: - / 200"));
  EXPECT_THAT(grades.all[2].missing_problems, ElementsAre("max"));
  EXPECT_THAT(grades.percentages, ElementsAre(50, 80, 90));
  EXPECT_EQ(grades.median(), 80);
  EXPECT_EQ(grades.student_count(), 3U);
}

TEST(Grades, TheBestOfTwoFilesCountsAndEachHasARow) {
  const auto results = report_of(
      {wrong("s1"), accepted("s1"), accepted("s2"), never_ran("s2", Verdict::judge_error)});
  const auto grades = compute_grades(results);
  EXPECT_THAT(totals_of(grades.all), ElementsAre("s1: 100 / 100", "s2: - / 100"));
  EXPECT_THAT(totals_of(grades.rows),
              ElementsAre("s1: 80 / 100", "s1: 100 / 100", "s2: 100 / 100", "s2: - / 100"));
  EXPECT_THAT(grades.counted, ElementsAre(&results.submissions[1], &results.submissions[3]));
}

TEST(Grades, SumsHaveTwoDecimals) {
  auto results = report_of({accepted("s1", "max"), accepted("s1")});
  results.submissions[0].score = 0.1;
  results.submissions[1].score = 0.2;
  EXPECT_EQ(compute_grades(results).all[0].total.score, 0.3);
}

TEST(Grades, OnlyAFailureUnderAGuessedEncodingIsADoubt) {
  const std::pair<SubmissionResult, bool> cases[] = {
      {guessed(wrong("s1")), true},
      {guessed(never_ran("s1", Verdict::compile_error)), true},
      {guessed(accepted("s1")), false},
      {guessed(never_ran("s1", Verdict::judge_error)), false},
      {wrong("s1"), false},
  };
  for (const auto& [submission, doubtful] : cases) {
    const auto results = report_of({submission});
    const auto grades = compute_grades(results);
    EXPECT_EQ(grades.has_doubts(), doubtful) << code_of(submission.verdict);
    EXPECT_EQ(grades.all[0].total.score, submission.score);
    for (const auto& doubt : grades.all[0].doubts) {
      EXPECT_THAT(doubt.what, testing::AllOf(HasSubstr("s1/sum.c"), HasSubstr("CP1251")));
      EXPECT_THAT(doubt.fix, testing::AllOf(HasSubstr("encoding:"), HasSubstr("--encoding")));
    }
  }
}

TEST(WholePoints, SetsAddUpToTheSubmission) {
  auto submission = accepted("s1");
  submission.sets = {
      {"samples", false, 33.33, 33.33}, {"b", false, 33.33, 33.33}, {"secret", true, 33.33, 33.33}};
  std::vector<long long> scores;
  for (const auto& set : gradebook::whole_points_by_set(submission)) scores.push_back(set.score);
  EXPECT_THAT(scores, ElementsAre(33, 34, 33));
  EXPECT_EQ(gradebook::whole_points(never_ran("s1", Verdict::judge_error)).max_score, 0);
}

}  // namespace
}  // namespace judge::test
