#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace judge {

struct CsvCell {
  std::string text{};
  // Where it stands in the file, quotes included, so that one cell can be replaced alone.
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct CsvRow {
  int line = 0;  // Where it starts, from 1.
  std::vector<CsvCell> cells{};
};

struct CsvTable {
  char separator = ',';
  std::vector<CsvRow> rows{};
  int unclosed_quote = 0;  // The line of a quote that never closes; 0 if all do.
};

// A sheet as spreadsheets save it: separated by commas, semicolons or tabs, with any line ends,
// and perhaps Excel's "sep=;" line, which is no row. The text is UTF-8 without a byte order mark.
CsvTable parse_csv(std::string_view text);

}  // namespace judge
