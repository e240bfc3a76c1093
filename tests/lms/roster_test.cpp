#include "lms/roster.hpp"

#include <gmock/gmock.h>

#include <set>

#include "archive/samples.hpp"
#include "support/encoding.hpp"

namespace judge::lms {
namespace {

using test::error_of;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

// Returns the options for a class in which these ids occur.
TableOptions handed_in_by(std::set<std::string> ids) {
  return {
      .is_known_id = [ids = std::move(ids)](const std::string& id) { return ids.contains(id); }};
}

std::string roster_in(const std::string& bytes, const TableOptions& options = {}) {
  std::string text;
  for (const RosterEntry& entry : parse_roster(bytes, "r.csv", options).entries) {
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
      "Name:,CS 101\nID:,4711\n\nid,name\n007,학생 일\nid,name\ns002,학생 이\n",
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
      {"", "r.csv: the roster has no students"},
      {"id,name\n2.024E+07,A\n", "r.csv:2: a spreadsheet has shortened this id"},
      {"\xD0\xCF\x11\xE0", "not CSV"}};
  for (const auto& each : cases) {
    EXPECT_THAT(error_of([&] { roster_in(each.first); }), HasSubstr(each.second));
  }
}

TEST(RosterFile, TakesNoLongIdForAMoodleParticipant) {
  EXPECT_EQ(roster_in("id,name,a,b,c,d\nstudent_01,A,,,,\n"), "student_01=A;");
}

TEST(RosterFile, IsReadInTheDeclaredEncodingOrWithAWarning) {
  for (const auto& [encoding, word] : test::legacy_words) {
    const std::string bytes = test::encoded("name,id\n" + word + ",s001\n", encoding);
    const Roster declared = parse_roster(bytes, "r.csv", {.encoding = encoding});
    EXPECT_EQ(declared.entries.at(0).name, word);
    EXPECT_EQ(declared.entries.at(0).id, "s001");
    EXPECT_THAT(declared.warnings, IsEmpty());

    const auto warnings = parse_roster(bytes, "r.csv").warnings;
    ASSERT_EQ(warnings.size(), 1) << encoding;
    EXPECT_THAT(to_string(warnings[0]), HasSubstr("r.csv: its names and headings were read as "));
  }
}

TEST(RosterFile, NeedsNoSettingInOrdinaryCp1252) {
  EXPECT_EQ(roster_in(test::encoded("id,name\ns001,Élève français\ns002,Schüler Fünf\n", "CP1252")),
            "s001=Élève français;s002=Schüler Fünf;");
}

TEST(RosterFile, HasNoWarningIfTheGuessDecidedNoName) {
  EXPECT_THAT(parse_roster("id,name,note\ns001,A,caf\xE9\n", "r.csv").warnings, IsEmpty());
}

TEST(RosterFile, FindsTheIdsByTheSubmissionsInAnyLanguage) {
  const std::pair<std::string, std::string> cases[] = {
      {"Nachname;Vorname;Matrikelnummer\nA;Student;2601\nB;Student;2602\n",
       "2601=Student A;2602=Student B;"},
      {"Nr;Name;Vorname;Matrikel;E-Mail\n1;A;Student;2601;a@x\n2;B;Student;2602;b@x\n",
       "2601=Student A;2602=Student B;"},
      {"CS101\n\nTunnus;Nimi\n2601;Student A\n2602;Student B\n", "2601=Student A;2602=Student B;"},
      {"Sukunimi;Etunimi;Numero\nA;Sid;2601\nB;X;2602\n", "2601=;2602=;"},
      {"Tunnus,hw1\n2601,\n2602,\n", "2601=;2602=;"},
      {"1,A,2601,Student\n2,B,2602,Student\n", "2601=;2602=;"},
      {"2602\nabc\n", "2602=;abc=;"}};
  for (const auto& [bytes, students] : cases) {
    EXPECT_EQ(roster_in(bytes, handed_in_by({"1", "2", "hw1", "2602"})), students) << bytes;
  }
}

TEST(RosterFile, AsksForTheIdColumnRatherThanGuess) {
  for (const std::string bytes :
       {"Nachname;Vorname;Matrikelnummer\nA;Student;2601\n", "Sukunimi;Numero\nA;2601\n",
        "Vorname;Kennung;Konto\nA;abc;def\n"}) {
    EXPECT_THAT(error_of([&] {
                  roster_in(bytes, handed_in_by({"abc", "def"}));
                }),
                HasSubstr("give --roster-id-column"))
        << bytes;
  }
}

TEST(RosterFile, MayHaveNoHeadingsOrNoHeadingForItsIds) {
  const auto options = handed_in_by({"abc", "Student A"});
  EXPECT_EQ(roster_in("xyz,B\nabc,C\n", options), "xyz=B;abc=C;");
  EXPECT_THAT(parse_roster("xyz\nabc\n", "r.csv", options).warnings.at(0).what,
              HasSubstr("read as a student"));
  EXPECT_EQ(roster_in("abc,Student A\nxyz,Student B\n", options), "abc=Student A;xyz=Student B;");
  EXPECT_EQ(roster_in("b,Student B\na,Student A\n", options), "b=Student B;a=Student A;");
  EXPECT_EQ(roster_in("name,id\nMax,1001\nMin,1002\n"), "1001=Max;1002=Min;");
  EXPECT_EQ(roster_in("No,Name\n1,Student A\n2,Student B\n", options), "1=Student A;2=Student B;");
  EXPECT_EQ(roster_in("Name,Phone\nStudent A,5550101\n", options), "Student A=Student A;");
}

TEST(RosterFile, TakesColumnsByHeadingOrNumber) {
  const std::string bytes = "Kurssi\nid;Suku;Etu;Tunnus;Ryhmä\n1;A;Student;abc;R1\n";
  for (const TableOptions& options :
       {TableOptions{
            .id_column = "tunnus", .group_column = "RYHMÄ", .name_columns = {"Etu", "Suku"}},
        TableOptions{.id_column = "4", .group_column = "5", .name_columns = {"3", "2"}}}) {
    const auto entries = parse_roster(bytes, "r.csv", options).entries;
    ASSERT_EQ(entries.size(), 1);
    EXPECT_THAT(entries[0].ids, ElementsAre("abc"));
    EXPECT_EQ(entries[0].name, "Student A");
    EXPECT_EQ(entries[0].group, "R1");
  }
  EXPECT_EQ(roster_in("Kennung\nabc\n", {.id_column = "Kennung"}), "abc=;");
  EXPECT_EQ(roster_in("Sukunimi;Numero\nA;2601\n", {.id_column = "2"}), "2601=;");
  EXPECT_EQ(roster_in("A;2601\nB;2602\n", {.id_column = "2", .name_columns = {"1"}}),
            "2601=A;2602=B;");
}

TEST(RosterFile, NamesTheOptionThatIsWrong) {
  const std::pair<TableOptions, std::string> cases[] = {
      {{.id_column = "login"}, "r.csv:1: --roster-id-column: there is no column \"login\""},
      {{.id_column = "0"}, "--roster-id-column: there is no column \"0\""},
      {{.group_column = "5"}, "--roster-group-column: there is no column \"5\""},
      {{.name_columns = {"x"}}, "--roster-name-column: several columns are headed \"x\""}};
  for (const auto& each : cases) {
    EXPECT_THAT(error_of([&] { roster_in("id,name,x,x\ns001,A,,\n", each.first); }),
                HasSubstr(each.second));
  }
}

TEST(RosterFile, TakesNoClassSectionForAGroup) {
  EXPECT_EQ(parse_roster("id,group\ns001,Monday\n", "r.csv").entries.at(0).group, "");
}

TEST(RosterFile, MayBeTheSheetOfAnLms) {
  const struct {
    const char* bytes;
    Lms lms;
    const char* lms_id;
    std::vector<std::string> ids;
  } cases[] = {
      {"Student,ID,SIS User ID\n Points Possible,,\nA,4021,s001\n\"Student, Test\",4023,\n",
       Lms::canvas,
       "4021",
       {"4021", "s001"}},
      {"Student,ID\nA,4021\n", Lms::none, "", {"4021"}},
      {"Identificador,Nombre completo,Correo\nParticipante7312,A,a@x\n",
       Lms::moodle,
       "7312",
       {"7312", "a@x"}},
      {"Last Name,First Name,Username,Student ID,HW |1\nA,,s001,26,\n",
       Lms::blackboard,
       "s001",
       {"s001", "26"}},
      {"OrgDefinedId,Username,Last Name,End-of-Line Indicator\n#26,#s001,A,#\n",
       Lms::brightspace,
       "",
       {"s001", "26"}}};
  for (const auto& each : cases) {
    const auto entries = parse_roster(each.bytes, "r.csv").entries;
    ASSERT_EQ(entries.size(), 1) << each.bytes;
    EXPECT_EQ(entries[0].lms, each.lms) << each.bytes;
    EXPECT_EQ(entries[0].lms_id, each.lms_id) << each.bytes;
    EXPECT_EQ(entries[0].ids, each.ids) << each.bytes;
    EXPECT_EQ(entries[0].name, "A") << each.bytes;
  }
  EXPECT_EQ(roster_in(cases[0].bytes, {.id_column = "SIS User ID"}), "s001=A;");
}

TEST(RosterFile, TakesNoTotalOrRuleForAStudent) {
  EXPECT_EQ(roster_in("name,id\n-,-\nA,2601.0\nB,-\nTotal,2\n"), "2601=A;B=B;");
}

TEST(RosterFile, IsNotMisreadIfItsTitleHasAnotherSeparator) {
  EXPECT_THAT(error_of([] { roster_in("CS 101, Fall\n\nid;name\ns001;A\n"); }),
              HasSubstr("r.csv:3: these cells have another separator"));
}

}  // namespace
}  // namespace judge::lms
