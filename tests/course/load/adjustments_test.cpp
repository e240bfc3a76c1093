#include "course/draft.hpp"

namespace judge::course {
namespace {

std::vector<Adjustment> adjustments_in(const std::string& yaml, const std::string& encoding = "") {
  const test::Folder folder;
  folder.write("a.yaml", yaml);
  std::vector<Diagnostic> warnings;
  return load_adjustments(folder.path() / "a.yaml", TimeZone{"Europe/Berlin"}, encoding, warnings);
}

Texts adjustment_mistakes(const std::string& yaml) {
  Texts found;
  try {
    adjustments_in(yaml);
  } catch (const UserError& error) {
    for (const auto& [where, what, fix] : error.diagnostics()) {
      found.push_back(fmt::format("{}: {}; {}", where.line, what, fix));
    }
  }
  return found;
}

TEST(Adjustments, EveryKindIsRead) {
  const auto list = adjustments_in(R"(# The first week.
- {student: s001, assignment: hw1, due: 2026-10-08 23:59, why: "late, but fine"}
- {student: s002, handed_in: 2026-10-06T09:10:00Z}
- {student: s003, problem: coins, add: -2.5}
- student: s004
  score: 0
  why: |
    marked by hand
- {student: s005, excused: yes}
- {student: s006, problem: coins, file: " late/coins final.c"}
- {group: [s007, s008]}
- {file: notes, ignore: true}
- {student: s009, excused: false}
)");
  ASSERT_EQ(list.size(), 8U);
  EXPECT_EQ(list[0].where.line, 2);
  EXPECT_EQ(list[0].where.file.filename(), "a.yaml");
  EXPECT_EQ(list[0].assignment, "hw1");
  EXPECT_EQ(list[0].due, parse_timestamp("2026-10-08 23:59+02:00"));
  EXPECT_EQ(list[0].why, "late, but fine");
  EXPECT_EQ(list[1].handed_in, parse_timestamp("2026-10-06 09:10+00:00"));
  EXPECT_EQ(list[2].problem, "coins");
  EXPECT_EQ(list[2].add, -2.5);
  EXPECT_EQ(list[3].score, 0);
  EXPECT_EQ(list[3].why, "marked by hand");
  EXPECT_TRUE(list[4].excused);
  EXPECT_EQ(list[5].file, " late/coins final.c");
  EXPECT_EQ(list[6].group, (Texts{"s007", "s008"}));
  EXPECT_TRUE(list[7].ignore);
}

TEST(Adjustments, AFileMayBeEmptyButMustExist) {
  for (const char* yaml : {"", "\n", "# none yet\n", "[]", "---\n"}) {
    EXPECT_TRUE(adjustments_in(yaml).empty()) << yaml;
  }
  const test::Folder folder;
  std::vector<Diagnostic> warnings;
  EXPECT_THROW(load_adjustments(folder.path() / "a.yaml", TimeZone{""}, "", warnings), UserError);
}

TEST(Adjustments, IdsStayAsTyped) {
  for (const std::string id : {"007", "1e3", "no", "null", "~", "1.10", "Student A"}) {
    const auto list = adjustments_in(fmt::format(
        "- {{student: {0}, add: 1}}\n- add: 1\n  student: {0}\n- group: [{0}, x]\n", id));
    EXPECT_EQ((Texts{list.at(0).student, list.at(1).student, list.at(2).group.at(0)}),
              Texts(3, id));
  }
  EXPECT_EQ(adjustments_in("- {student: ' e\u0301 ', add: 1}").at(0).student, "\u00e9");
  EXPECT_EQ(adjustments_in("- {student: \xe9, add: 1}\r\n", "CP1252").at(0).student, "\u00e9");
}

TEST(Adjustments, AMistakeHasItsLineAndOneFix) {
  const std::pair<std::string, std::string> rows[] = {
      {"{student: a, scor: 1}", "did you mean \"score\"?"},
      {"{student: a, add: 1, add: 2}", "duplicate key \"add\""},
      {"{student: a, why: ill}", "decides nothing"},
      {"{add: 1}", "neither student nor group"},
      {"{file: a.c}", "add `ignore: true`"},
      {"{student: a, group: [b, c]}", "both student and group"},
      {"{student: '', add: 1}", "student is empty"},
      {"{student: a, problem: , add: 1}", "problem has no value"},
      {"{student: [a, b], add: 1}", "one piece of text"},
      {"{group: [a]}", "at least two"},
      {"group: a, b", "in brackets"},
      {"{group: [a, b, a]}", "already has \"a\""},
      {"{group: [a, b], add: 1}", "add cannot go with group"},
      {"{student: a, file: a.c}", "file needs problem"},
      {"{student: a, file: a.c, ignore: true}", "student cannot go with ignore"},
      {"{ignore: true}", "ignore needs file"},
      {"{student: a, score: 1, add: 1}", "both score and add"},
      {"{student: a, excused: true, add: 1}", "both excused and add"},
      {"{student: a, excused: true, score: 1}", "both excused and score"},
      {"{student: a, score: -1}", "a number from 0"},
      {"{student: a, add: 10%}", "not a percentage"},
      {"{student: a, add: 2,5}", "decimal point"},
      {"{student: a, add: '2,5'}", "a point before any decimals"},
      {"{student: a, add: 1, why: late, but fine}", "put quotes around"},
      {"{student: a, add: 1, why: late, excused}", "put quotes around"},
      {"{student: a, add:1}", "a space after the colon"},
      {"{student: a, due: 2026-10-08}", "a date with a time of day"},
      {"{student: a, handed_in: 2026-10-25 02:30}", "add the offset"},
      {"a", "an entry needs keys"},
  };
  for (const auto& [entry, expected] : rows) {
    EXPECT_THAT(
        adjustment_mistakes("- {student: z, add: 1}\n- " + entry + "\n"),
        testing::ElementsAre(AllOf(testing::StartsWith("2: "), testing::HasSubstr(expected))))
        << entry;
  }
  EXPECT_THAT(adjustment_mistakes("student: a\nadd: 1\n"),
              testing::ElementsAre(testing::HasSubstr("must be a list")));
}

TEST(Adjustments, TwoEntriesMayNotDecideTheSameThing) {
  const auto two = [](const std::string& first, const std::string& second) {
    return adjustment_mistakes(fmt::format(
        "- {{student: a, problem: p, {}}}\n- {{student: a, problem: p, {}}}\n", first, second));
  };
  const auto names_both = testing::ElementsAre(testing::ContainsRegex("line 1 .* line 2 "));
  for (const char* key :
       {"due: 2026-10-08 23:59", "handed_in: 2026-10-08 23:59", "score: 1", "file: a.c"}) {
    EXPECT_THAT(two(key, key), names_both);
    EXPECT_EQ(two(key, std::string{"assignment: hw2, "} + key), Texts{});
  }
  EXPECT_THAT(two("score: 1", "excused: true"), names_both);
  EXPECT_THAT(two("excused: true", "score: 1"), names_both);
  EXPECT_EQ(two("add: 1", "add: 1"), Texts{});
  EXPECT_EQ(two("excused: true", "excused: true"), Texts{});
}

}  // namespace
}  // namespace judge::course
