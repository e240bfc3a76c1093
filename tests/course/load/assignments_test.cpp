#include "course/draft.hpp"
#include "course/quantities.hpp"
#include "course/writer.hpp"

namespace judge::course {
namespace {

using namespace std::chrono_literals;

std::string with_keys(const std::string& keys, const std::string& zone = "America/New_York") {
  return fmt::format("timezone: {}\nassignments:\n  hw1: {{problems: [p], {}}}\n", zone, keys);
}

Course course_from(const std::string& yaml) {
  const Draft draft;
  draft.folder.write("course.yaml", yaml);
  return load_course(draft.folder.path());
}

TEST(Deadlines, AreReadInTheZoneOfTheCourse) {
  const Course course = course_from(R"(
assignments:
  hw0: [p]
  hw1:
    problems: [p]
    due: 2026-10-05 23:59
    late: {per_day: 2.5%, once: 0, grace: 10m, until: 3d}
    opens: 2026-09-28 09:00
    attempts: 20
  hw2: {problems: p, due: 2026-11-01 01:30 -05:00}
timezone: Asia/Seoul
)");
  EXPECT_EQ(course.timezone, "Asia/Seoul");
  EXPECT_EQ(course.assignments.at("hw0"), Assignment{.problems = {"p"}});
  EXPECT_EQ(course.assignments.at("hw1"),
            (Assignment{{"p"},
                        parse_timestamp("2026-10-05 23:59+09:00"),
                        {.per_day = 2.5, .grace = 10min, .until = 72h},
                        parse_timestamp("2026-09-28 09:00+09:00"),
                        20}));
  EXPECT_EQ(course.assignments.at("hw2").due, parse_timestamp("2026-11-01 01:30-05:00"));
}

TEST(Deadlines, SpansNeedTheirUnits) {
  for (const char* text : {"1d 12h", "1d12h", "1.5 days", "36 Hours", "1 day 720 min", "129600s"}) {
    EXPECT_EQ(parse_span(text), 36h) << text;
  }
  EXPECT_EQ(parse_span("0"), 0s);
  EXPECT_EQ(spell_span(36h + 5s), "1d 12h 5s");
  for (const char* text : {"", "10", "1h 30", "d", "-1h", "1d -1h", "1 month", "1,5h", "1001d"}) {
    EXPECT_EQ(parse_span(text), std::nullopt) << text;
  }
}

TEST(Deadlines, MistakesHaveALineAndAFix) {
  const auto late = [](const std::string& keys) {
    return with_keys("due: 2026-10-05 23:59, late: {" + keys + "}");
  };
  const std::pair<std::string, std::string> rows[] = {
      {late("per_day: 10"), "with its % sign"},
      {late("once: 0.1"), "with its % sign"},
      {late("once: 101%"), "from 0% to 100%"},
      {late("once: -5%"), "from 0% to 100%"},
      {late("once: 0,5%"), "decimal point"},
      {late("grace: 10"), "give each number a unit"},
      {late("grace: 1h, until: 10m"), "until is shorter than grace"},
      {late("perday: 1%"), "did you mean \"per_day\"?"},
      {with_keys("late: {once: 5%}"), "late needs due"},
      {with_keys("due: 2026-10-05"), "a date with a time of day"},
      {with_keys("due: 23:59"), "a date with a time of day"},
      {with_keys("due: 2026-02-30 10:00"), "a date with a time of day"},
      {with_keys("due: 2026-10-05 11:59 PM"), "hours from 0 to 23"},
      {with_keys("due: 2026-03-08 02:30"), "the clocks skip 2026-03-08 02:30"},
      {with_keys("due: 2026-11-01 01:30"), "the clocks repeat 2026-11-01 01:30"},
      {with_keys("due: 2026-11-01 01:30"), "01:30:00-04:00 or 2026-11-01T01:30:00-05:00"},
      {with_keys("opens: soon"), "opens must be a date"},
      {with_keys("attempts: 1.5"), "attempts must be a whole number"},
      {with_keys("due: 2026-10-05 23:59", "Seoul"), "course.yaml:1: unknown time zone \"Seoul\""},
      {with_keys("due: 2026-10-05 23:59", "EST"), "time zone \"EST\""},
      {with_keys("due: 2026-10-05 23:59", "Etc/GMT+9"), "unclear time zone"},
      {"assignments: {hw1: {due: 2026-10-05 23:59}}", "this assignment has no problems"},
  };
  for (const auto& [yaml, expected] : rows) {
    const Draft draft;
    draft.folder.write("course.yaml", yaml);
    EXPECT_THAT(draft.mistakes(), testing::HasSubstr(expected)) << yaml;
    EXPECT_THAT(draft.mistakes(), testing::ContainsRegex("^course.yaml:[13]: .*fix: ")) << yaml;
  }
}

TEST(Deadlines, AreLeftOutOfAWrittenCourse) {
  const test::Folder folder;
  write_course(course_from(with_keys("due: 2026-10-05 23:59, late: {once: 5%}")), folder.path());
  EXPECT_EQ(folder.read("course.yaml"), "assignments:\n  hw1: [p]\n");
}

}  // namespace
}  // namespace judge::course
