#include <gmock/gmock.h>

#include "archive/samples.hpp"
#include "lms/roster.hpp"
#include "lms/sheet.hpp"
#include "lms/workbooks.hpp"

namespace judge::lms {
namespace {

using test::error_of;
using test::workbook_of;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;

std::string text_cell(const std::string& text) {
  return R"(<c t="inlineStr"><is><t>)" + text + "</t></is></c>";
}

std::string row_of(const std::string& cells) { return "<row>" + cells + "</row>"; }

TEST(Workbook, IsReadAsARoster) {
  const std::string strings =
      "<si><t>Class list</t></si><si><t>Student ID</t></si><si><t>Name</t></si>"
      "<si><r><t>Student</t></r><r><t> </t></r><r><t>A &amp; B</t></r><rPh><t>x</t></rPh></si>";
  const std::string rows =
      R"(<row r="1"><c r="A1" t="s"><v>0</v></c></row>)"
      R"(<row r="3"><c r="B3" t="s"><v>1</v></c><c r="D3" t="s"><v>2</v></c></row>)"
      R"(<row r="4"><c r="B4"><v>2.0240001E7</v></c><c r="D4" t="s"><v>3</v></c></row>)"
      R"(<row><c/><c t="n"><v>20240002.0</v></c><c/>)" +
      text_cell("학생") + R"(</row><row><c r="B6" t="str"><f>A1</f><v>007</v></c></row>)" +
      R"(<row r="900"><c r="XFD900" s="1"/></row>)";
  const Roster roster = parse_roster(workbook_of(rows, strings), "r.xlsx");
  std::vector<std::string> students;
  for (const RosterEntry& entry : roster.entries) students.push_back(entry.id + '=' + entry.name);
  EXPECT_THAT(students, ElementsAre("20240001=Student A & B", "20240002=학생", "007="));
  EXPECT_TRUE(roster.warnings.empty());
}

TEST(Workbook, WarnsOfTheSheetsThatWereNotRead) {
  const auto bytes = workbook_of(row_of(text_cell("s001")), "", R"(<sheet name="B" r:id="a"/>)");
  EXPECT_THAT(parse_roster(bytes, "r.xlsx").warnings,
              ElementsAre(Field(&Diagnostic::what, "only the first sheet, \"Class\", was read")));
}

TEST(Workbook, SaysWhatIsWrongWithIt) {
  const std::string whole = workbook_of(row_of(text_cell("s001")));
  std::string wide;
  std::string repeated;
  for (int i = 0; i < 200; ++i) {
    wide += R"(<row><c r="XFD1"><v>1</v></c></row>)";
    repeated += R"(<row><c t="s"><v>0</v></c></row>)";
  }
  const std::pair<std::string, std::string> cases[] = {
      {whole.substr(0, whole.size() / 2), "cut short"},
      {test::zip_of({{"content.xml", "<a/>"}}), "r.xlsx: this file is not an .xlsx workbook"},
      {workbook_of("<row>"), "sheet2.xml is not XML"},
      {workbook_of(R"(<row><c t="s"><v>0</v></c></row>)"), "a text is missing"},
      {workbook_of(R"(<row><c r="B1"/><c r="A1"/></row>)"), "out of order"},
      {workbook_of(wide), "too many cells"},
      {workbook_of(repeated, "<si><t>" + std::string(200'000, 'a') + "</t></si>"),
       "too many cells"},
      {workbook_of(""), "the roster has no students"},
      {workbook_of(row_of(text_cell("id")) + R"(<row r="7"><c><v>2.0240001E+17</v></c></row>)"),
       "r.xlsx:7: a spreadsheet has shortened this id"}};
  for (const auto& each : cases) {
    EXPECT_THAT(error_of([&] { parse_roster(each.first, "r.xlsx"); }), HasSubstr(each.second));
  }
}

TEST(WorkbookSlow, IsRefusedIfItUnpacksToTooMuch) {
  const std::string bytes = workbook_of(std::string(33 << 20, ' '));
  EXPECT_THAT(error_of([&] { parse_roster(bytes, "r.xlsx"); }), HasSubstr("unpacks to more than"));
}

TEST(Workbook, IsRefusedAsAGradebook) {
  const std::string error = error_of([] { return Sheet{workbook_of(""), "a.xlsx"}; });
  EXPECT_THAT(error, HasSubstr("a.xlsx: this is a workbook, not CSV"));
  EXPECT_THAT(error, HasSubstr("export the gradebook from the LMS again, as CSV"));
}

}  // namespace
}  // namespace judge::lms
