#pragma once

#include <string>

#include "../harness/zip.hpp"

namespace judge::test {

// Returns an .xlsx file whose first sheet that is not hidden has these <row> elements.
inline std::string workbook_of(const std::string& rows, const std::string& strings = "",
                               const std::string& more_sheets = "") {
  return zip_of({{"xl/workbook.xml", R"(<workbook><sheets><sheet name="Old" state="hidden" )"
                                     R"(r:id="a"/><sheet name="Class" r:id="b"/>)" +
                                         more_sheets + "</sheets></workbook>"},
                 {"xl/_rels/workbook.xml.rels",
                  R"(<Relationships><Relationship Id="a" Target="worksheets/sheet1.xml"/>)"
                  R"(<Relationship Id="b" Target="/xl/worksheets/sheet2.xml"/>)"
                  R"(<Relationship Id="c" Type="r/sharedStrings" Target="sharedStrings.xml"/>)"
                  "</Relationships>"},
                 {"xl/worksheets/sheet1.xml", "<worksheet/>"},
                 {"xl/worksheets/sheet2.xml",
                  "<x:worksheet><x:sheetData>" + rows + "</x:sheetData></x:worksheet>"},
                 {"xl/sharedStrings.xml", "<sst>" + strings + "</sst>"}});
}

}  // namespace judge::test
