#include "intake/roster.hpp"

#include "fixture.hpp"
#include "support/encoding.hpp"

namespace judge::intake {
namespace {

std::string roster_in(const std::string& bytes) {
  std::string text;
  for (const RosterEntry& entry : parse_roster(bytes, "r.csv")) {
    text += entry.id + '=' + entry.name + ';';
  }
  return text;
}

TEST(RosterFile, ReadsTheSameHoweverItWasSaved) {
  const std::string clean = "id,name\n007,학생 일\ns002,학생 이\n";
  const std::string savings[] = {
      clean,
      "\xEF\xBB\xBFID,Name\r\n007,학생 일\r\n\r\ns002,학생 이\r\n,\r\n",
      "sep=;\nName;Student ID\n학생 일;'007\n학생 이; s002 ",
      "Class list\n\n번호,학번,이름\n1,\"=\"\"007\"\"\",학생 일\n2,s002,학생 이\n",
      "007,학생 일\rs002,학생 이\r007,학생 일\r",
      "Matrikel,Vorname\n007,학생 일\ns002,학생 이\n",
      "student,name\n007, \"학생 일\"\ns002,학생 이\n",
      "\xFF\xFE" + convert_encoding("Last Name\tFirst Name\tUsername\tStudent ID\n"
                                    "일\t학생\t007\t1\n이\t학생\ts002\t2\n",
                                    "UTF-8", "UTF-16LE")
                       .value_or(""),
      convert_encoding(clean, "UTF-8", "CP949").value_or("")};
  for (const std::string& bytes : savings) {
    EXPECT_EQ(roster_in(bytes), "007=학생 일;s002=학생 이;") << bytes;
  }
}

TEST(RosterFile, SaysWhereItIsWrong) {
  const std::pair<std::string, std::string> cases[] = {
      {"id,name\ns001,A\ns001,B\n", "r.csv:3: \"s001\" is on line 2 too"},
      {"id,name\ns001,\"A\ns002,B\n", "r.csv:2: a quotation mark here is never closed"},
      {"id,name\n", "r.csv: the roster has no students"},
      {test::zip_of({{"xl/workbook.xml"}}), "not CSV"}};
  for (const auto& each : cases) {
    EXPECT_THAT(error_of([&] { roster_in(each.first); }), HasSubstr(each.second));
  }
}

TEST(RosterSearch, ForgivesWhatSpreadsheetsAndRepositoriesDoToAnId) {
  const Roster roster{parse_roster("id,name,email\n1234,Student A,a.b@example.edu\n", "r.csv")};
  for (const char* id : {"001234", "hw1-1234", "A.B", "Student A", "a_student"}) {
    EXPECT_THAT(roster.find({.id = id}).places, ElementsAre(0)) << id;
  }
  EXPECT_THAT(roster.find({.id = "12345"}).places, IsEmpty());
}

TEST(RosterFile, TakesNoLongIdForAMoodleParticipant) {
  EXPECT_EQ(roster_in("id,name,a,b,c,d\nstudent_01,A,,,,\n"), "student_01=A;");
}

using RosterOwners = InFolder;

TEST_F(RosterOwners, AStrangerWhoseNameHoldsAnIdStaysApart) {
  roster("id\nabc\n");
  write({"class/hw1-abc/sum.cpp", "class/hw1-abc-def/sum.cpp", "class/hw1-abc-v2/coins.cpp"});
  EXPECT_THAT(matched({"class"}), ElementsAre("abc coin-change coins.cpp", "abc sum sum.cpp",
                                              "hw1-abc-def sum sum.cpp"));
}

TEST_F(RosterOwners, TheFolderWithTheBareIdCountsOverItsCopy) {
  roster("id\ns001\ns002\n");
  write({"class/s001/sum.cpp", "class/s001-before/sum.cpp", "class/s002/sum.cpp"});
  EXPECT_THAT(matched({"class"}), ElementsAre("s001 sum sum.cpp", "s002 sum sum.cpp"));
  EXPECT_EQ(found.at(0).path, "class/s001/sum.cpp");
}

TEST_F(RosterOwners, AnIdBehindTheCoursesCodeIsFound) {
  roster("id\ns001\ns002\n");
  write({"class/cs101_sum_s001.cpp", "class/cs101_sum_s002.cpp"});
  EXPECT_THAT(matched({"class"}),
              ElementsAre("s001 sum cs101_sum_s001.cpp", "s002 sum cs101_sum_s002.cpp"));
}

TEST_F(RosterOwners, ASmallClassWhoseNamesHaveCanvassShapeIsNotOneUser) {
  roster("id\n2601\n2602\n2603\n");
  write({"class/cs_101_2601_sum.cpp", "class/cs_101_2602_sum.cpp", "class/cs_101_2603_sum.cpp"});
  EXPECT_THAT(matched({"class"}),
              ElementsAre("2601 sum cs_101_2601_sum.cpp", "2602 sum cs_101_2602_sum.cpp",
                          "2603 sum cs_101_2603_sum.cpp"));
}

}  // namespace
}  // namespace judge::intake
