#include "support/csv.hpp"

#include <gtest/gtest.h>

namespace judge {
namespace {

TEST(Csv, CellsKeepTheirPlaceInTheFile) {
  const std::string text = "a;\"b;\"\"c\"\"\nd\";\r\nlast";
  const CsvTable table = parse_csv(text);
  EXPECT_EQ(table.separator, ';');
  ASSERT_EQ(table.rows.size(), 2);
  ASSERT_EQ(table.rows[0].cells.size(), 3);
  const CsvCell& cell = table.rows[0].cells[1];
  EXPECT_EQ(cell.text, "b;\"c\"\nd");
  EXPECT_EQ(text.substr(cell.begin, cell.end - cell.begin), "\"b;\"\"c\"\"\nd\"");
  EXPECT_EQ(table.rows[1].line, 3);
}

TEST(Csv, AnEditChangesOnlyItsCells) {
  EXPECT_EQ(edit_csv("a, b ,c\r\n\"1\",2\r\nx",
                     {{{1, 0}, "7"}, {{1, 1}, "0,5"}, {{2, 2}, "8"}, {{2, 3}, "9"}}),
            "a, b ,c\r\n\"7\",\"0,5\"\r\nx,,8,9");
}

}  // namespace
}  // namespace judge
