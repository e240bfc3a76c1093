#include "fixture.hpp"

namespace judge::intake {
namespace {

using Downloads = InFolder;

TEST_F(Downloads, Canvas) {
  folder.write("c.zip", test::zip_of({{"studenta_1000_2000_sum.cpp", a_program},
                                      {"studenta_LATE_4022_88318_sum-1.cpp", a_program},
                                      {"studenta_LATE_4022_88300_sum.cpp", a_program},
                                      {"de_b_late_4023_88319_hw.zip",
                                       test::zip_of({{"hw/coins/Main.java", a_program}})},
                                      {"LATE_anon_x7Qz_88320_1000.py", a_program},
                                      {"studentc_4024_text.html", "<p>"},
                                      {"__MACOSX/._studenta_1000_2000_sum.cpp", "x"}}));
  EXPECT_THAT(
      matched({"c.zip"}),
      ElementsAre("1000 sum sum.cpp", "4022 sum sum-1.cpp late", "4023 coin-change Main.java late",
                  "4024 coin-change MISSING", "4024 sum MISSING", "x7Qz coin-change 1000.py late"));
  EXPECT_EQ(found[1].student.name, "studenta");
  EXPECT_EQ(found[1].student.upload_prefix, "studenta_LATE_4022_88318_");
  EXPECT_EQ(found[2].path, "c.zip/de_b_late_4023_88319_hw.zip/hw/coins/Main.java");
  EXPECT_EQ(skipped.size(), 3);
}

TEST_F(Downloads, Moodle) {
  zip("m.zip", {"Student A_1000_assignsubmission_file_/sum.cpp",
                "Student A_7313_assignsubmission_file/sum.cpp",
                "Student B_7314_assignsubmission_file_coins.cpp",
                "Student B_7314_assignsubmission_onlinetext_/onlinetext.html"});
  EXPECT_THAT(matched({"m.zip"}),
              ElementsAre("1000 sum sum.cpp", "7313 sum sum.cpp", "7314 coin-change coins.cpp"));
  EXPECT_EQ(found[2].student.upload_prefix, "Student B_7314_assignsubmission_file_");
}

TEST_F(Downloads, BlackboardGivesEachAttemptItsTime) {
  const std::string first = "HW_1_s_001_attempt_2026-10-05-21-14-09";
  const std::string second = "HW_1_s_001_attempt_2026-10-06-08-00-00";
  folder.write(
      "b.zip",
      test::zip_of({{first + "_sum.cpp", a_program},
                    {second + "_sum_fixed.cpp", a_program},
                    {second + "_eb9190.py", a_program},
                    {second + ".txt",
                     "Name: Student A (s_001)\r\nFiles:\r\n\tOriginal filename: 두수.py\r\n"
                     "\tFilename: " +
                         second + "_eb9190.py\r\n"},
                    {"HW_1_t_002_attempt_2026-10-05-21-14-09_sum.cpp", a_program}}));
  EXPECT_THAT(matched({"b.zip"}), ElementsAre("s_001 sum sum.cpp", "s_001 sum sum_fixed.cpp",
                                              "s_001 two-sum 두수.py", "t_002 sum sum.cpp"));
  EXPECT_EQ(found[1].hand_in.time, parse_timestamp("2026-10-06 08:00"));
  EXPECT_EQ(found[0].student.name, "Student A");
  EXPECT_THAT(skipped, Contains(HasSubstr(".txt: Blackboard's receipt")));
}

TEST_F(Downloads, AFileNameCannotClaimToBeAClassmates) {
  zip("c.zip", {"a_4021_501_sum.cpp", "b_4022_502_a_4021_assignsubmission_file_sum-2.cpp"});
  matched({"c.zip"});
  ASSERT_EQ(found.size(), 2);
  EXPECT_EQ(found[1].student.id, "4022");
  write({"d/s001/sum.cpp", "d/s002/x_4021_999_sum.cpp"});
  EXPECT_THAT(matched({"d"}), ElementsAre("s001 sum sum.cpp", "s002 sum x_4021_999_sum.cpp"));
  zip("e.zip", {"all/s001/sum.cpp", "all/s002/HW_s001_attempt_2030-01-01-00-00-00_sum.cpp"});
  matched({"e.zip"});
  ASSERT_EQ(found.size(), 2);
  EXPECT_EQ(found[0].path, "e.zip/all/s001/sum.cpp");
}

TEST_F(Downloads, AClassesOwnNamingIsNotTakenForCanvas) {
  for (int i = 0; i < 30; ++i) write({"c/hw_1_" + std::to_string(260100 + i) + "_sum.cpp"});
  EXPECT_EQ(matched({"c"}).size(), 30);
}

TEST_F(Downloads, ARosterJoinsByIdOrByAnUnambiguousName) {
  zip("c.zip", {"astudent_4021_501_sum.cpp", "twinstudent_4022_502_sum.cpp",
                "twinstudent_4023_503_sum.cpp"});
  roster("id,name\ns001,Student A\ns002,Student Twin\ns003,Student Twin\n");
  EXPECT_THAT(matched({"c.zip"}),
              ElementsAre("4022 sum sum.cpp", "4023 sum sum.cpp", "s001 sum sum.cpp",
                          "s002 sum MISSING", "s003 sum MISSING"));
  EXPECT_EQ(found[2].student.lms_id, "4021");
  EXPECT_THAT(found[0].hand_in.possible_owners, ElementsAre("s002", "s003"));

  roster("id,name\ns002,Student Twin\n");
  EXPECT_EQ(matched({"c.zip"}).size(), 4) << "namesakes must not become one student";

  roster(
      "Student,ID,SIS User ID,Section\n    Points Possible,,,\n\"Twin, Student\",4022,s002,1\n"
      "\"Twin, Student\",4023,s003,1\n\"A, Student\",4021,s001,1\n\"Student, Test\",9,,1\n");
  EXPECT_THAT(matched({"c.zip"}),
              ElementsAre("4021 sum sum.cpp", "4022 sum sum.cpp", "4023 sum sum.cpp"));
}

TEST_F(Downloads, AnLmsNumberTellsNamesakesApartOnlyIfTheRosterHasEverybodys) {
  zip("c.zip", {"astudent_4021_501_sum.cpp", "twinstudent_4023_503_sum.cpp"});
  for (const char* first : {"4021", "4029"}) {
    roster(std::string{"id,name\n4022,Student Twin\n4023,Student Twin\n"} + first + ",Student A\n");
    EXPECT_THAT(matched({"c.zip"}),
                Contains(first[3] == '1' ? "4023 sum sum.cpp" : "canvas-4023 sum sum.cpp"));
  }
}

TEST_F(Downloads, MoodlesNumberIsNoStudentNumber) {
  zip("m.zip", {"Student A_2_assignsubmission_file/sum.cpp"});
  roster("id,name\n1,Student A\n2,Student B\n");
  EXPECT_THAT(matched({"m.zip"}), ElementsAre("1 sum sum.cpp", "2 sum MISSING"));
  roster("Identifier,Full name,Grade\nParticipant 2,Student A,\nParticipant 3,Student A,\n");
  EXPECT_THAT(matched({"m.zip"}), ElementsAre("2 sum sum.cpp", "3 sum MISSING"));
}

TEST_F(Downloads, ThreeThousandSubmissions) {
  Lines names;
  std::string sheet = "id,name\n";
  for (int i = 10000; i < 13000; ++i) {
    const std::string number = std::to_string(i);
    names.push_back(std::string{"student"}.append(number).append("_").append(number) +
                    "_777_sum.cpp");
    sheet.append("s").append(number).append(",Student ").append(number).append("\n");
  }
  zip("c.zip", names);
  roster(sheet);
  const Lines lines = matched({"c.zip"});
  ASSERT_EQ(lines.size(), 3000);
  EXPECT_EQ(lines.back(), "s12999 sum sum.cpp");
}

}  // namespace
}  // namespace judge::intake
