#include "lms/sheet.hpp"

#include <fmt/core.h>
#include <gmock/gmock.h>

#include "archive/samples.hpp"
#include "lms/roster.hpp"
#include "support/text.hpp"

namespace judge::lms {
namespace {

using test::encoded;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::SizeIs;

// Returns the sheet with a 7 in the third cell of its first student.
std::string filled(const std::string& bytes, const std::string& encoding) {
  Sheet sheet{bytes, "a.csv", TableOptions{.encoding = encoding}};
  sheet.set_score(sheet.rows().at(0).index, 2, 7);
  return sheet.bytes();
}

TEST(Sheet, TakesTheIdHeadingsOfARoster) {
  for (const std::string heading : {"netid", "SID", "StudentID", "github", "identifier"}) {
    const std::string bytes = heading + ",hw1\ns001,\n";
    EXPECT_THAT(parse_roster(bytes, "a.csv").entries.at(0).ids, ElementsAre("s001")) << heading;
    Sheet sheet{bytes, "a.csv"};
    ASSERT_THAT(sheet.rows(), SizeIs(1)) << heading;
    EXPECT_THAT(sheet.rows()[0].ids, ElementsAre("s001")) << heading;
    sheet.set_score(sheet.rows()[0].index, 1, 80);
    EXPECT_EQ(sheet.bytes(), heading + ",hw1\ns001,80\n");
  }
  EXPECT_THAT(test::error_of([] {
                return Sheet{"seat,hw1\n1,\n", "a.csv"};
              }),
              HasSubstr("give --gradebook-id-column"));
}

TEST(Sheet, MarksTheGradesOfMoodlesCourseGradebook) {
  const Sheet sheet{"ID number,Assignment: HW 1 (Real),Course total (Real)\ns001,-,-\n", "a.csv"};
  EXPECT_EQ(sheet.lms(), Lms::none);
  EXPECT_EQ(sheet.columns()[1].title, "HW 1");
  EXPECT_TRUE(sheet.columns()[1].takes_grades);
  EXPECT_FALSE(sheet.columns()[2].takes_grades);
}

TEST(Sheet, KeepsItsEncodingWhetherDeclaredOrGuessed) {
  for (const auto& each : test::legacy_words) {
    const auto with_score = [&](const char* score) {
      return encoded(fmt::format("id,name,hw1,note\r\ns001,{0},{1},\"{0}\"\r\n", each.text, score),
                     each.encoding);
    };
    const Sheet declared{with_score(""), "a.csv", TableOptions{.encoding = each.encoding}};
    EXPECT_EQ(declared.rows().at(0).name, each.text);
    EXPECT_THAT(declared.warnings(), IsEmpty());
    EXPECT_THAT(Sheet(with_score(""), "a.csv").warnings(), SizeIs(1));
    EXPECT_EQ(filled(with_score(""), each.encoding), with_score("7")) << each.encoding;
    EXPECT_EQ(filled(with_score(""), ""), with_score("7")) << each.encoding;
  }
}

TEST(Sheet, KeepsBytesThatDoNotSurviveDecoding) {
  EXPECT_EQ(filled("id,name,hw1\ns001,\xEE\xE0\xFB\xFC,\n", "CP932"),
            "id,name,hw1\ns001,\xEE\xE0\xFB\xFC,7\n");
  EXPECT_EQ(filled("id,name,hw1\ns001,\xC7,1\n", "CP949"), "id,name,hw1\ns001,\xC7,7\n");
  EXPECT_EQ(filled("\uFEFFsep=;\nid;name;hw1\ns001;\xE9;1\n", ""),
            "\uFEFFsep=;\nid;name;hw1\ns001;\xE9;7\n");
}

TEST(Sheet, RefusesUtf16ThatIsCutShort) {
  std::string bytes = encoded("\uFEFFid,name,hw1\ns001,A,\n", "UTF-16LE");
  bytes.pop_back();
  EXPECT_THAT(test::error_of([&] { filled(bytes, ""); }), HasSubstr("is cut short"));
}

TEST(Sheet, HasTheSameStudentsAsARoster) {
  const std::string bytes = "name,netid,hw1\nStudent A,s001,\n";
  const Sheet sheet{bytes, "a.csv"};
  EXPECT_THAT(sheet.rows().at(0).ids, ElementsAre("s001"));
  EXPECT_EQ(sheet.rows().at(0).name, "Student A");
  EXPECT_EQ(parse_roster(bytes, "a.csv").entries.at(0).ids, sheet.rows().at(0).ids);
  EXPECT_EQ(Sheet("name,hw1\nStudent A,51\n", "a.csv").rows().at(0).name, "Student A");
  EXPECT_THAT(test::error_of([] {
                return Sheet{"s001,\ns002,\n", "a.csv"};
              }),
              HasSubstr("this sheet has no headings"));
}

TEST(Sheet, KeepsTheTitleAboveItsHeadings) {
  for (const std::string body : {"id,name,hw1\r\ns001,A,%\r\n", "Student,ID,HW (5)\nA,4021,%\n",
                                 "Identifier,Full name,Grade\nParticipant 7,A,%"}) {
    const std::string title = "\"CS 101\nGrades\",,\r\nTerm,Fall 2026\n\n";
    const Sheet sheet{title + replace_all(body, "%", ""), "a.csv"};
    EXPECT_EQ(sheet.heading_line(), 5);
    EXPECT_THAT(sheet.rows(), SizeIs(1));
    EXPECT_EQ(filled(title + replace_all(body, "%", "1"), ""), title + replace_all(body, "%", "7"));
  }
}

// Returns the points of the last column, or "?" and the maximum that cannot be used.
std::string maximum_in(const std::string& bytes, const std::string& given = "") {
  const Sheet::Column column = Sheet{bytes, "a.csv", TableOptions{.max = given}}.columns().back();
  EXPECT_TRUE(!column.points || column.unreadable_points.empty());
  if (column.points) return fmt::format("{}", *column.points);
  return column.unreadable_points.empty() ? "" : '?' + column.unreadable_points;
}

TEST(Sheet, ReadsAMaximumOrSaysThatItCannot) {
  const std::pair<std::string, std::string> cases[] = {
      {"20.00", "20"},      {"20 pts", "20"},      {"12,5", "12.5"},  {"1,000.00", "1000"},
      {"1.000,00", "1000"}, {"1,000", "?1,000"},   {"0.00", "?0.00"}, {"A-F", "?A-F"},
      {"20%", "?20%"},      {"10 + 5", "?10 + 5"}, {"", ""}};
  for (const auto& [stated, read] : cases) {
    const auto bytes = fmt::format("Student,ID,HW (5)\nPoints Possible,,\"{}\"\nA,1,\n", stated);
    EXPECT_EQ(maximum_in(bytes), read);
    EXPECT_EQ(maximum_in(bytes, "7,5"), "7.5");
  }
  EXPECT_THAT(test::error_of([] { maximum_in("id,hw1\ns001,\n", "0"); }),
              HasSubstr("--gradebook-max: cannot use \"0\""));
}

TEST(Sheet, FindsTheMaximumInAHeading) {
  const std::pair<std::string, std::string> cases[] = {
      {"HW 1", ""},
      {"HW 1 (optional)", ""},
      {"HW 1 (20 pts)", "20"},
      {"HW 1 [out of 20]", "20"},
      {"HW 1 /20", "20"},
      {"과제 1（20점）", "20"},
      {"HW 1 (20)", "?(20)"},
      {"Lab 1 points", ""},
      {"Quiz 10/5", ""},
      {"hw1/20", "?hw1/20"},
      {"hw1 20 pts", "?hw1 20 pts"},
      {"hw1 - 20 points", "?hw1 - 20 points"},
      {"hw1 out of 20", "?hw1 out of 20"},
      {"hw1 (Max Points: 20)", "?hw1 (Max Points: 20)"},
      {"HW 1 [Total Pts: 20 Score] |4", "20"},
      {"HW 1 [Total Pts: 20 Percentage] |4", "100"},
      {"HW 1 [Total Pts: 20 Letter] |4", "?Total Pts: 20 Letter"},
      {"HW 1 Points Grade <Numeric MaxPoints:12.5 Weight:3>", "12.5"},
      {"HW 1 Points Grade <PassFail MaxPoints:1>", "?PassFail MaxPoints:1"},
      {"HW 1 Grade Symbol", "?Grade Symbol"}};
  for (const auto& [heading, read] : cases) {
    EXPECT_EQ(maximum_in("Username," + heading + "\ns001,\n"), read) << heading;
  }
  EXPECT_EQ(Sheet("SID,Score,Max Points\ns001,,20.0\n", "a.csv").columns()[1].points, 20);
  const std::string with_row = "id,hw1\nMax points,20\ns001,\n";
  EXPECT_EQ(maximum_in(with_row), "20");
  EXPECT_THAT(Sheet(with_row, "a.csv").rows(), SizeIs(1));
}

TEST(Sheet, TakesNoStatisticForAMaximum) {
  const std::pair<std::string, std::string> cases[] = {
      {"id,hw1\ns1,50\ns2,9\nAverage,23\nMaximum,50\nMinimum,9\n", ""},
      {"id,hw1\ns1,50\ns2,9\nPoints Possible,20\n", "20"},
      {"Points Possible,,20\nid,name,hw1\ns1,A,\ns2,B,\n", "20"},
      {"id,hw1\nPoints,20\ns1,\ns2,\n", "20"},
      {"id,hw1\n,20\ns1,\ns2,\n", "?20, in a row with no label"},
      {"id,hw1 (20 pts)\nMax points,12\ns1,\ns2,\n", "?20 pts or 12"}};
  for (const auto& [bytes, read] : cases) {
    EXPECT_EQ(maximum_in(bytes), read) << bytes;
    EXPECT_THAT(Sheet(bytes, "a.csv").rows(), SizeIs(2)) << bytes;
  }
  EXPECT_EQ(Sheet("id,hw1,Max\ns1,,80\ns2,,\n", "a.csv").columns()[1].unreadable_points,
            "80 or nothing");
}

TEST(Sheet, TakesNoPartnersIdForTheRowsOwn) {
  EXPECT_THAT(Sheet("id,partner id,hw1\ns1,s2,\ns2,s1,\ns4,s3,\n", "a.csv").rows()[2].ids,
              ElementsAre("s4"));
  EXPECT_THAT(Sheet("id,Roll number,hw1\n11,s1,\n12,s2,\n", "a.csv").rows()[0].ids,
              ElementsAre("11", "s1"));
}

TEST(MoodleSheet, TakesNoAddedColumnForTheGrade) {
  const Sheet sheet{
      "ID,Name,Status,Bewertung,Bestwertung,Änderbar,Zeit A,Zeit B,Kommentar,Anzahl\n"
      "Teilnehmer/in 7311,A,x,,\"20,00\",Ja,-,-,,1\n",
      "a.csv"};
  EXPECT_TRUE(sheet.columns()[3].takes_grades);
  const Sheet trimmed{
      "ID,Name,Status,Bewertung,Bestwertung,Alt,Zahl\nTeilnehmer/in 7311,A,x,,20,,5\n", "a.csv"};
  for (const auto& column : trimmed.columns()) EXPECT_FALSE(column.takes_grades) << column.heading;
}

TEST(Sheet, SaysWhatACellHolds) {
  using Kind = Sheet::Cell::Kind;
  const struct {
    const char *start, *text;
    Kind kind;
    double number = 0;
  } cases[] = {{"id;hw1\ns1;", " ", Kind::empty},
               {"id;hw1\ns1;", "-", Kind::empty},
               {"id;hw1\ns1;", "-3", Kind::number, -3},
               {"id;hw1\ns1;", "12,5", Kind::number, 12.5},
               {"id;hw1\ns1;", "1,250", Kind::other},
               {"id;hw1\ns0;0,5\ns1;", "1,250", Kind::number, 1.25},
               {"id;hw1\ns0;0.5\ns1;", "12,5", Kind::other},
               {"id;hw1\ns1;", "Excused", Kind::excused},
               {"id;hw1\ns1;", "=A1+2", Kind::other},
               {"id;hw1\ns1;", "nan", Kind::other},
               {"id;Quiz: A (Real)\ns1;", "-", Kind::empty},
               {"Student;ID;HW (5)\nA;1;", "EX", Kind::excused},
               {"Student;ID;HW (5)\nA;1;", "N/A", Kind::other},
               {"Username;HW |5\ns1;", "Needs Grading", Kind::empty},
               {"Username;HW |5\ns1;", "Needs Grading(8.00)", Kind::other},
               {"Username;HW |5\ns1;", "Exempt", Kind::excused}};
  for (const auto& each : cases) {
    const Sheet sheet{std::string{each.start} + each.text, "a.csv"};
    const auto cell = sheet.read_score(sheet.rows().back().index, sheet.columns().back().index);
    EXPECT_EQ(cell.kind, each.kind) << each.start << each.text;
    EXPECT_EQ(cell.number, each.number) << each.start << each.text;
    EXPECT_EQ(cell.text, trim(each.text));
  }
}

TEST(CanvasSheet, MarksItsTestStudent) {
  const Sheet sheet{
      "LastName,FirstName,ID,SIS Login ID,HW (5)\n,,,,Manual Posting\n    Points Possible,,,,5.00\n"
      "A,Student,4021,s001,\nStudent,Test,4023,0a1b,\n",
      "a.csv"};
  ASSERT_THAT(sheet.rows(), SizeIs(2));
  EXPECT_EQ(sheet.rows()[0].name, "Student A");
  EXPECT_FALSE(sheet.rows()[0].placeholder);
  EXPECT_TRUE(sheet.rows()[1].placeholder);
  EXPECT_EQ(sheet.columns()[4].points, 5);
  EXPECT_FALSE(sheet.columns()[4].is_only_assignment);
}

TEST(BrightspaceSheet, IsFilledAndKeepsItsMarks) {
  const std::string start =
      "OrgDefinedId,Username,Last Name,First Name,HW 1 Points Grade <Numeric MaxPoints:20>,"
      "Labs Subtotal Numerator,End-of-Line Indicator\r\n#0026,#s001,A,Student,";
  Sheet sheet{start + ",3,#\r\n", "a.csv"};
  EXPECT_EQ(sheet.lms(), Lms::brightspace);
  EXPECT_THAT(sheet.rows().at(0).ids, ElementsAre("s001", "0026"));
  EXPECT_EQ(sheet.rows()[0].lms_id, "");
  EXPECT_EQ(sheet.rows()[0].name, "Student A");
  EXPECT_EQ(sheet.columns()[4].title, "HW 1");
  EXPECT_TRUE(sheet.columns()[4].takes_grades);
  EXPECT_FALSE(sheet.columns()[5].takes_grades);
  sheet.set_score(sheet.rows()[0].index, 4, 12.5);
  EXPECT_EQ(sheet.bytes(), start + "12.5,3,#\r\n");
}

TEST(BrightspaceSheet, InAnotherLanguageHasItsIdsButNoUsableMaximum) {
  const Sheet sheet{"Code,TP Note <Numérique PointsMax:20>,Fin\n#0026,,#\n", "a.csv"};
  EXPECT_THAT(sheet.rows().at(0).ids, ElementsAre("0026"));
  EXPECT_EQ(sheet.columns()[1].unreadable_points, "Numérique PointsMax:20");
}

TEST(MoodleSheet, IsReadInSpanishWithItsGroupsAndTimes) {
  const std::string bytes =
      "Identificador,Nombre completo,Dirección de correo,Estado,Grupo,Calificación,"
      "Calificación máxima,Puede ser cambiada,Modificación (entrega),Modificación (calificación)\n"
      "Participante7312,Student A,a@x,Enviado,Team 1,%,\"10,00\",Sí,"
      "\"lunes, 5 de octubre de 2026, 21:26\",\"martes, 6 de octubre de 2026, 10:00\"\n"
      "Participante12,Student B,b@x,Sin entrega,Team 2,,\"10,00\",Sí,-,-\n";
  Sheet sheet{replace_all(bytes, "%", ""), "a.csv"};
  EXPECT_EQ(sheet.lms(), Lms::moodle);
  const Sheet::Row& row = sheet.rows().at(0);
  EXPECT_EQ(row.lms_id, "7312");
  EXPECT_THAT(row.ids, ElementsAre("a@x"));
  EXPECT_EQ(row.group, "Team 1");
  EXPECT_EQ(row.handed_in, make_timestamp(2026, 10, 5, 21, 26));
  EXPECT_FALSE(sheet.rows().at(1).handed_in);
  EXPECT_TRUE(sheet.columns()[5].is_only_assignment);
  EXPECT_EQ(sheet.columns()[5].points, 10);
  sheet.set_score(row.index, 5, 7.5);
  EXPECT_EQ(sheet.bytes(), replace_all(bytes, "%", "\"7,5\""));

  const RosterEntry entry = parse_roster(sheet.bytes(), "a.csv").entries.at(0);
  EXPECT_EQ(entry.group, row.group);
  EXPECT_EQ(entry.handed_in, row.handed_in);
}

TEST(MoodleSheet, IsKnownByItsShapeInAnyLanguage) {
  const struct {
    const char *grade, *maximum;
    std::optional<double> points;
  } cases[] = {{"", "100", 100}, {"10,000", "10,000", 10}, {"Hyvä", "Huono\nHyvä", {}}};
  for (const auto& each : cases) {
    const Sheet sheet{fmt::format("a,b,c,d,e,f,g,h,i\nOsallistuja7,Student A,x,3,\"{}\",\"{}\",y,"
                                  "\"5. lokakuuta 2026, 21.26\",-\n",
                                  each.grade, each.maximum),
                      "a.csv", TableOptions{.group_column = "d"}};
    EXPECT_EQ(sheet.rows().at(0).lms_id, "7");
    EXPECT_EQ(sheet.rows()[0].group, "3");
    EXPECT_FALSE(sheet.rows()[0].handed_in);
    EXPECT_TRUE(sheet.columns()[4].takes_grades) << each.maximum;
    EXPECT_EQ(sheet.columns()[4].points, each.points);
    EXPECT_EQ(sheet.columns()[4].unreadable_points, each.points ? "" : "Huono, Hyvä");
  }
  EXPECT_EQ(Sheet("id,name,Grade,max,sent\nstudent1,A,,100,-\n", "a.csv").lms(), Lms::none);
}

TEST(MoodleSheet, TakesNoSchoolYearForTheGrade) {
  const Sheet sheet{
      "Identifier,Full name,Grade,Status,Grade,Maximum grade\nParticipant 7,A,9,x,,20\n", "a.csv"};
  EXPECT_FALSE(sheet.columns()[2].takes_grades);
  EXPECT_EQ(sheet.columns()[4].points, 20);
}

TEST(MoodleSheet, HasNoNamesWhenMarkingIsAnonymous) {
  const Sheet sheet{"Identifier,Status,Grade,Maximum grade\nParticipant 7,Submitted,,20.00\n",
                    "a.csv"};
  EXPECT_EQ(sheet.rows().at(0).lms_id, "7");
  EXPECT_EQ(sheet.rows()[0].name, "");
}

TEST(MoodleSheet, IsNeverFilledWithoutItsMaximum) {
  EXPECT_THAT(test::error_of([] {
                return Sheet{"a,b,c,d\n-,20,,Participante7\n", "a.csv"};
              }),
              HasSubstr("a.csv:1: the columns of this Moodle worksheet have been moved"));
  EXPECT_EQ(maximum_in("Identificador,Nombre,Calificación\nParticipante7,A,\n"), "??");
}

}  // namespace
}  // namespace judge::lms
