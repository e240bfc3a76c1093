#include "grade/score.hpp"

#include <gmock/gmock.h>

namespace judge::grade {
namespace {

struct SetOutcome {
  double weight;
  std::size_t cases;
  std::size_t passed;
  TestSet::Scoring scoring = TestSet::Scoring::each;
  double credit_of_others = 0;
};

SubmissionResult scored(const std::vector<SetOutcome>& sets,
                        Verdict verdict = Verdict::wrong_answer) {
  Problem problem;
  SubmissionResult result{.verdict = verdict};
  for (const auto& set : sets) {
    const auto name = std::to_string(problem.sets.size());
    problem.sets.push_back({.name = name,
                            .weight = set.weight,
                            .scoring = set.scoring,
                            .cases = std::vector<Case>(set.cases)});
    for (std::size_t index = 0; index < set.cases; ++index) {
      const bool passed = index < set.passed;
      result.cases.push_back({.set = name,
                              .verdict = passed ? Verdict::accepted : Verdict::wrong_answer,
                              .credit = passed ? 1 : set.credit_of_others});
    }
  }
  score(problem, result);
  return result;
}

TEST(Score, FollowsWeightsAndScoring) {
  EXPECT_EQ(scored({{1, 3, 2}}).score, 66.67);
  EXPECT_EQ(scored({{1, 4, 4}, {3, 2, 1}}).score, 62.5);
  EXPECT_EQ(scored({{1, 4, 4}, {3, 2, 1, TestSet::Scoring::all}}).score, 25);
  EXPECT_EQ(scored({{0, 1, 0}, {1, 1, 1}}).score, 100);
}

TEST(Score, CountsPartialCreditUnlessTheSetIsAllOrNothing) {
  EXPECT_EQ(scored({{1, 4, 2, TestSet::Scoring::each, 0.5}}).score, 75);
  EXPECT_EQ(scored({{1, 4, 2, TestSet::Scoring::all, 0.5}}).score, 0);
}

TEST(Score, NeverRoundsUpToFullMarks) {
  const auto result = scored({{1, 30'000, 29'999}});
  EXPECT_EQ(result.score, 99.99);
  EXPECT_EQ(result.sets.at(0).score, 99.99);
}

TEST(Score, KeepsWhatAGradebookNeedsToScaleIt) {
  const auto third = scored({{1, 3, 1}});
  EXPECT_NEAR(third.score.value_or(0) + third.rounding, 100.0 / 3, 1e-9);
  EXPECT_FALSE(third.sets.at(0).all_or_nothing);
  const auto half = scored({{1, 1, 1}, {1, 2, 1, TestSet::Scoring::all}});
  EXPECT_EQ(half.rounding, 0);
  EXPECT_TRUE(half.sets.at(1).all_or_nothing);
}

TEST(Score, AVoidSetEarnsItsPointsOnlyForAProgramThatRan) {
  const Problem problem{.sets = {{.name = "a", .weight = 1, .cases = {{.void_reason = ""}}}}};
  SubmissionResult ran{.verdict = Verdict::accepted, .cases = {{.set = "a", .voided = true}}};
  score(problem, ran);
  EXPECT_EQ(ran.score, 100);
  for (const Verdict verdict : {Verdict::compile_error, Verdict::missing}) {
    SubmissionResult result{.verdict = verdict};
    score(problem, result);
    EXPECT_EQ(result.score, 0);
    EXPECT_EQ(result.sets.at(0).score, 0);
  }
}

TEST(Score, SetsAddUpToTheProblemsPoints) {
  const auto result = scored({{1, 1, 1}, {1, 1, 1}, {1, 1, 1}}, Verdict::accepted);
  EXPECT_EQ(result.score, 100);
  EXPECT_DOUBLE_EQ(result.sets[0].max_score + result.sets[1].max_score + result.sets[2].max_score,
                   100);
}

TEST(Score, IsAbsentUnderAJudgeError) {
  const auto result = scored({{1, 2, 1}}, Verdict::judge_error);
  EXPECT_EQ(result.score, std::nullopt);
  EXPECT_EQ(result.sets.at(0).score, std::nullopt);
}

}  // namespace
}  // namespace judge::grade
