#include "gradebook/fill_sheet.hpp"

#include <gmock/gmock.h>

#include "gradebook/counted_files.hpp"
#include "gradebook/samples.hpp"
#include "gradebook/sheet_owners.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace judge::test {
namespace {

using testing::HasSubstr;

struct Outcome {
  std::string bytes;
  std::string remarks;
};

Outcome fill(const std::string& bytes, std::vector<SubmissionResult> submissions,
             const std::vector<std::string>& columns = {}, const std::string& assignment = "",
             std::vector<SkippedFile> skipped = {}) {
  lms::Sheet sheet{bytes, "sheet.csv"};
  auto results = report_of(std::move(submissions));
  results.assignment = assignment;
  results.skipped = std::move(skipped);
  const auto chosen = gradebook::choose_columns(sheet, columns, results);
  gradebook::identify_owners(results, sheet);
  gradebook::keep_counted_files(results);
  auto grades = gradebook::compute_grades(results);
  const auto filled = gradebook::fill_sheet(sheet, chosen, grades, assignment);
  return {sheet.bytes(), join(filled.remarks, "\n")};
}

SubmissionResult listed(SubmissionResult result) {
  result.student.identity = Identity::listed;
  return result;
}

SubmissionResult from(const std::string& lms, SubmissionResult result,
                      const std::string& name = "") {
  result.student = {.id = result.student.id, .name = name, .lms = parse_lms(lms).value()};
  if (!lms.empty()) result.student.lms_id = result.student.id;
  return result;
}

std::string canvas_sheet(const std::string& first, const std::string& second) {
  return "Student,ID,SIS User ID,Section,Quiz (7),Homework 1 (5501),Current Score\r\n"
         ",,,,Manual Posting,,\r\n"
         "    Points Possible,,,,5.00,100.00,(read only)\r\n"
         "\"학생, 하나\",4021,007,\"A \"\"1\"\"\",4.50," +
         first + ",90\r\n\"학생, 하나\",4022,008,A,," + second +
         ",\r\n\"Student, Test\",4023,,A,,,\r\n\"B, A\",4024,009,A,,EX,";
}

TEST(Gradebook, ChangesOnlyTheScoresInAnyEncoding) {
  const std::pair<std::string, std::string> saves[] = {{"", "UTF-8"},
                                                       {"\uFEFF", "UTF-8"},
                                                       {"\uFEFF", "UTF-16LE"},
                                                       {"\uFEFF", "UTF-16BE"},
                                                       {"", "CP949"}};
  for (const auto& save : saves) {
    const auto saved = [&](const std::string& text) {
      return convert_encoding(save.first + text, "UTF-8", save.second).value_or("?");
    };
    EXPECT_EQ(fill(saved(canvas_sheet("", "3")),
                   {from("canvas", wrong("4021")), from("canvas", accepted("4022"))}, {}, "hw1")
                  .bytes,
              saved(canvas_sheet("80", "100")))
        << save.second;
  }
}

TEST(Gradebook, NamesEveryoneLeftOut) {
  const auto outcome =
      fill(canvas_sheet("", ""),
           {never_ran("7", Verdict::judge_error), never_ran("008", Verdict::missing),
            accepted("009"), listed(accepted("s404"))},
           {"Homework 1"});
  EXPECT_EQ(outcome.bytes, canvas_sheet("", "0"));
  EXPECT_EQ(outcome.remarks,
            "Excused, left as they were (1): 009\n"
            "Graded, but no single row is theirs (1): s404\n"
            "No score after a judge error (1): 7");
  EXPECT_THAT(fill("id,name,A\ns1,,\ns2,B,\n", {wrong("s1")}, {"A"}).remarks,
              HasSubstr("Rows without a grade, left as they were (1): s2 (B)"));
}

TEST(Gradebook, MatchesByNameOnlyWhenNoDoubtIsLeft) {
  const auto outcome =
      fill(canvas_sheet("", "") + "\r\n\"D, C\",4025,,A,,,",
           {from("", wrong("a"), "하나 학생"), from("", wrong("b"), "Test Student"),
            from("canvas", wrong("999"), "dc"), from("moodle", wrong("4021"))},
           {"homework1"});
  EXPECT_THAT(outcome.bytes, HasSubstr("4023,,A,,80,"));
  EXPECT_THAT(outcome.remarks, HasSubstr("no single row is theirs (3): 4021; 999 (dc); a ("));
  EXPECT_THAT(outcome.remarks, HasSubstr("Matched by name (1): b"));
}

TEST(Gradebook, FillsAMoodleWorksheetInAnyLanguageAndScales) {
  for (const std::string heading : {"Identifier,Full name,Status,Grade,Maximum Grade,Last\n",
                                    "ID,Vollständiger Name,Status,Bewertung,Bestwertung,Zeit\n"}) {
    auto nearly = from("moodle", wrong("7313"));
    nearly.score = 99.99;
    const auto outcome = fill(heading +
                                  "Teilnehmer/in7312,A,x,,\"10,00\",-\n"
                                  "Teilnehmer/in7313,B,x,,\"10,00\",-\n",
                              {from("moodle", wrong("7312")), nearly});
    EXPECT_EQ(outcome.bytes, heading +
                                 "Teilnehmer/in7312,A,x,8,\"10,00\",-\n"
                                 "Teilnehmer/in7313,B,x,\"9,99\",\"10,00\",-\n");
    EXPECT_THAT(outcome.remarks, HasSubstr("Scaled from 100 points to the 10"));
  }
}

TEST(Gradebook, FillsABlackboardSheetAndKeepsItsQuotes) {
  const std::string heading =
      "\"Last Name\"\t\"First Name\"\t\"Username\"\t\"Total [Total Pts: up to 100 Score] |1\"\t"
      "\"Homework 1 [Total Pts: 100 Score] |48211\"\n";
  EXPECT_EQ(fill(heading + "\"B\"\t\"A\"\t\"S001\"\t\"\"\t\"Needs Grading\"\n",
                 {from("blackboard", wrong("s001"))})
                .bytes,
            heading + "\"B\"\t\"A\"\t\"S001\"\t\"\"\t\"80\"\n");
}

TEST(Gradebook, FillsAColumnPerProblemInAnySheetWithShortRows) {
  EXPECT_EQ(fill("Email address;x;A;B\ns1@example.org\n", {accepted("s1", "max"), wrong("s1")},
                 {"sum=B", "max=A"})
                .bytes,
            "Email address;x;A;B\ns1@example.org;;100;80\n");
}

TEST(Gradebook, RefusesRatherThanGuesses) {
  const auto refuses = [](const std::string& sheet, const std::vector<std::string>& columns,
                          const char* why) {
    EXPECT_THAT([&] { fill(sheet, {wrong("007")}, columns); },
                testing::ThrowsMessage<UserError>(HasSubstr(why)));
  };
  refuses(canvas_sheet("", ""), {}, R"x(one of "Quiz (7)", "Homework 1 (5501)")x");
  refuses(canvas_sheet("", ""), {"Exam"}, "no column is called \"Exam\"");
  refuses(canvas_sheet("", ""), {"max=Quiz"}, "\"max\" was not graded");
  refuses(canvas_sheet("", ""), {"Quiz", "sum=Quiz"}, "chosen twice");
  refuses("id,A\ns2,\n", {"A"}, "none of the graded students");
  refuses("id,A\n\"s2,\n", {"A"}, "sheet.csv:2: a quote never closes");
  refuses("PK\x03\x04...", {}, "a workbook");
  refuses("", {}, "lists no students");
}

TEST(Gradebook, WorkCountsOverTheMissingOfItsUnrecognisedOwner) {
  EXPECT_EQ(
      fill(canvas_sheet("", ""),
           {from("canvas", wrong("4021")), listed(never_ran("007", Verdict::missing))}, {}, "hw1")
          .bytes,
      canvas_sheet("80", ""));
  EXPECT_EQ(
      fill("id,name,A\ns1,B C,\n",
           {from("moodle", wrong("7312"), "B C"), listed(never_ran("s1", Verdict::missing))}, {"A"})
          .bytes,
      "id,name,A\ns1,B C,80\n");
}

TEST(Gradebook, GivesNoZeroToANamesakeWhoMayHaveHandedIn) {
  auto namesake = from("canvas", accepted("4021"));
  namesake.student.identity = Identity::unknown;
  namesake.hand_in.possible_owners = {"s1"};
  const auto outcome =
      fill("id,A\ns1,\ns2,\n",
           {namesake, never_ran("s1", Verdict::missing), never_ran("s2", Verdict::missing)}, {"A"});
  EXPECT_EQ(outcome.bytes, "id,A\ns1,\ns2,0\n");
  EXPECT_THAT(outcome.remarks, HasSubstr("left as they were (1): s1"));
}

TEST(Gradebook, SaysWhenOneStudentsStrayFileCostsTheOthersPoints) {
  EXPECT_THAT(
      fill("id,A\ns1,\ns2,\n", {accepted("s1", "max"), accepted("s1"), accepted("s2")}, {"A"})
          .remarks,
      HasSubstr("0 for max, with no file; if it was not due, give --assignment or -p (1): s2"));
}

TEST(Gradebook, GivesNoZeroToAStudentWithAnUngradedFile) {
  EXPECT_EQ(fill("id,A\ns1,\ns2,\n",
                 {never_ran("s1", Verdict::missing), never_ran("s2", Verdict::missing)}, {"A"}, "",
                 {{"s1/sum.7z", "not source code", "s1", SkipKind::unopened}})
                .bytes,
            "id,A\ns1,\ns2,0\n");
}

TEST(Gradebook, LeavesTheCellOfAStudentWithADoubt) {
  const auto outcome =
      fill("id,A\ns1,55\ns2,\n", {guessed(wrong("s1")), guessed(accepted("s2"))}, {"A"});
  EXPECT_EQ(outcome.bytes, "id,A\ns1,55\ns2,100\n");
  EXPECT_EQ(outcome.remarks, "With a doubt to settle, left as they were (1): s1");
}

TEST(Gradebook, TakesNoSheetOfDashedIdsForMoodles) {
  EXPECT_EQ(fill("id,Grade\nCS-01,\nCS-02,\n", {wrong("CS-02")}, {"Grade"}).bytes,
            "id,Grade\nCS-01,\nCS-02,80\n");
}

}  // namespace
}  // namespace judge::test
