#include "gradebook/best_attempts.hpp"

#include <gmock/gmock.h>

#include "gradebook/samples.hpp"

namespace judge::gradebook {
namespace {

// Each attempt is its score, and the day of October on which it came. Returns the best one's place.
long long best_attempt_of(const std::vector<std::pair<std::optional<double>, int>>& attempts) {
  Report report{.timezone = "UTC"};
  report.assignments["hw1"] = {.problems = {"sum"},
                               .due = make_timestamp(2026, 10, 5, 23, 59),
                               .late = {.per_day = 10, .until = std::chrono::days{3}}};
  for (const auto& [score, day] : attempts) {
    auto attempt = score ? test::wrong("s001") : test::never_ran("s001", Verdict::judge_error);
    attempt.score = score;
    attempt.hand_in = {make_timestamp(2026, 10, day, 12, 0), std::ssize(report.submissions)};
    attempt.path = std::to_string(attempt.hand_in.upload);
    report.submissions.push_back(attempt);
  }
  keep_best_attempts(report);
  EXPECT_EQ(report.submissions.size(), 1);
  return report.submissions.at(0).hand_in.upload;
}

TEST(BestAttempts, GoByTheScoreAfterThePenalty) {
  EXPECT_EQ(best_attempt_of({{80, 4}, {70, 5}}), 0);
  EXPECT_EQ(best_attempt_of({{80, 5}, {95, 6}, {99, 7}}), 1);
  EXPECT_EQ(best_attempt_of({{0, 5}, {100, 9}}), 0);
}

TEST(BestAttempts, OfEqualOnesTheLastThatIsLeastLateCounts) {
  EXPECT_EQ(best_attempt_of({{80, 4}, {80, 5}, {90, 6}}), 1);
}

TEST(BestAttempts, AJudgeErrorCountsIfItMightHaveBeenBetter) {
  EXPECT_EQ(best_attempt_of({{std::nullopt, 4}, {99, 5}}), 0);
  EXPECT_EQ(best_attempt_of({{100, 4}, {std::nullopt, 5}}), 0);
  EXPECT_EQ(best_attempt_of({{85, 5}, {std::nullopt, 7}}), 0);
}

TEST(BestAttempts, AGroupSharesOneUnlessItsDeadlinesMakeThatUnfair) {
  for (const bool has_extension : {false, true}) {
    Report report{.submissions = {test::accepted("s001"), test::wrong("s002")}, .timezone = "UTC"};
    report.submissions[0].hand_in.time = make_timestamp(2026, 10, 9, 12, 0);
    report.submissions[1].hand_in.time = make_timestamp(2026, 10, 5, 12, 0);
    report.assignments["hw1"] = {
        .problems = {"sum"}, .due = make_timestamp(2026, 10, 5, 23, 59), .late = {.once = 50}};
    report.adjustments = {
        {.group = {"s001", "s002"}},
        {.student = "s001", .due = make_timestamp(2026, 10, has_extension ? 9 : 6, 23, 59)}};
    keep_best_attempts(report);
    EXPECT_EQ(report.submissions.size(), has_extension ? 2 : 1);
    EXPECT_EQ(report.submissions.back().student.id, "s002");
  }
}

}  // namespace
}  // namespace judge::gradebook
