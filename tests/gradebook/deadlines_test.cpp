#include <gmock/gmock.h>

#include "gradebook/counted_files.hpp"
#include "gradebook/grades.hpp"
#include "gradebook/samples.hpp"
#include "model/score.hpp"

namespace judge::test {
namespace {

using namespace std::chrono_literals;

class Deadline : public testing::Test {
 protected:
  static Timestamp time(const char* text) { return parse_timestamp(text).value_or(Timestamp{}); }

  static SubmissionResult attempt(SubmissionResult result, const char* when) {
    result.path += when;
    result.role = Role::rival;
    result.hand_in.time = time(when);
    return result;
  }

  // Returns the student's total, with "?" after it if there is a doubt.
  std::string total(std::vector<SubmissionResult> files) {
    Report report = report_of(std::move(files));
    report.timezone = "America/New_York";
    report.assignments = assignments;
    report.assignments["hw1"] = {{"sum"}, TimeZone{report.timezone}.with_offset(time(due)), late};
    report.adjustments = adjustments;
    gradebook::keep_counted_files(report);
    const auto grade = gradebook::compute_grades(report).all.at(0);
    fix = grade.doubts.empty() ? "" : grade.doubts[0].fix;
    return format_score(grade.total.score.value_or(-1)) + (grade.doubts.empty() ? "" : "?");
  }
  std::string total_at(const char* when) { return total({attempt(accepted("s1"), when)}); }

  const char* due = "2026-10-05 23:59";
  LatePolicy late{.per_day = 10, .once = 5, .grace = 10min, .until = 72h};
  std::map<std::string, Assignment> assignments;
  std::vector<Adjustment> adjustments;
  std::string fix;
};

TEST_F(Deadline, ThePenaltyChangesJustAfterEachLimit) {
  const std::pair<const char*, const char*> cases[] = {
      {"2026-10-05 23:59:00", "100"},  {"2026-10-05 23:59:01", "100"},
      {"2026-10-06 00:09:00", "100"},  {"2026-10-06 00:09:01", "85"},
      {"2026-10-06 23:59:00", "85"},   {"2026-10-06 23:59:01", "75"},
      {"2026-10-07 23:59:00", "75"},   {"2026-10-07 23:59:01", "65"},
      {"2026-10-08 23:59:00", "65"},   {"2026-10-08 23:59:01", "0"},
      {"2026-10-06T04:09:00Z", "100"}, {"2026-10-06T04:09:01Z", "85"}};
  for (const auto& [when, expected] : cases) EXPECT_EQ(total_at(when), expected) << when;
  late.grace = {};
  EXPECT_EQ(total_at("2026-10-05 23:59:00"), "100");
  EXPECT_EQ(total_at("2026-10-05 23:59:01"), "85");
}

TEST_F(Deadline, APenaltyIsAShareOfThePointsAndStopsAtZero) {
  late = {.per_day = 30};
  EXPECT_EQ(total({attempt(wrong("s1"), "2026-10-07 12:00")}), "20");
  EXPECT_EQ(total({attempt(wrong("s1"), "2026-10-08 12:00")}), "0");
  adjustments = {{.student = "s1", .problem = "sum", .add = 5}};
  EXPECT_EQ(total({attempt(wrong("s1"), "2026-10-08 12:00")}), "5");
}

TEST_F(Deadline, ADayIsTwentyFourHoursWhenTheClocksChange) {
  due = "2027-03-13 23:59";  // The next day has 23 hours.
  EXPECT_EQ(total_at("2027-03-15 00:59:00"), "85");
  EXPECT_EQ(total_at("2027-03-15 00:59:01"), "75");
  due = "2026-10-31 23:59";  // The next day has 25 hours.
  EXPECT_EQ(total_at("2026-11-01 22:59:00"), "85");
  EXPECT_EQ(total_at("2026-11-01 22:59:01"), "75");
}

TEST_F(Deadline, ARepeatedHourIsADoubtOnlyIfItMatters) {
  due = "2026-10-31 23:59";
  EXPECT_EQ(total_at("2026-11-01 01:30"), "85");
  due = "2026-10-31 01:45";
  EXPECT_EQ(total_at("2026-11-01 01:30"), "85?");
  EXPECT_EQ(fix, "- {student: s1, problem: sum, handed_in: 2026-11-01T01:30:00-04:00}");
}

TEST_F(Deadline, GraceAndUntilRunFromAnExtension) {
  adjustments = {{.student = "s1", .due = time("2026-10-10T12:00:00-04:00")}};
  EXPECT_EQ(total_at("2026-10-10 12:10:00"), "100");
  EXPECT_EQ(total_at("2026-10-10 12:10:01"), "85");
  EXPECT_EQ(total_at("2026-10-13 12:00:00"), "65");
  EXPECT_EQ(total_at("2026-10-13 12:00:01"), "0");
}

TEST_F(Deadline, TheLatestAttemptBeforeUntilCounts) {
  const auto early = attempt(wrong("s1"), "2026-10-05 12:00");
  EXPECT_EQ(total({early, attempt(accepted("s1"), "2026-10-08 23:59:00")}), "65");
  EXPECT_EQ(total({early, attempt(accepted("s1"), "2026-10-08 23:59:01")}), "80");
}

TEST_F(Deadline, ALateMarkerSettlesOnlyAPenaltyThatNeedsNoTime) {
  auto marked = accepted("s1");
  marked.student.lms = Lms::canvas;
  marked.late = true;
  EXPECT_EQ(total({marked}), "100?");
  late = {.once = 5};
  EXPECT_EQ(total({marked}), "95");
  adjustments = {{.student = "s1", .due = time("2026-10-10T12:00:00-04:00")}};
  EXPECT_EQ(total({marked}), "100?");
  late = {};
  EXPECT_EQ(total({marked}), "100");
}

TEST_F(Deadline, AProblemInTwoAssignmentsIsADoubtIfTheyDisagree) {
  assignments["redo"] = {{"sum"}, time("2026-12-01T00:00:00Z"), late};
  EXPECT_EQ(total_at("2026-10-05 12:00"), "100");
  EXPECT_EQ(total_at("2026-10-06 12:00"), "100?");
  EXPECT_THAT(fix, testing::HasSubstr("--assignment"));
}

}  // namespace
}  // namespace judge::test
