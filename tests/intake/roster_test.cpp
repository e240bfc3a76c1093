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

}  // namespace
}  // namespace judge::intake
