#pragma once

#include <cstddef>
#include <map>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace judge {

struct CsvCell {
  std::string text{};
  // The cell's offsets in the file, with its quotes, so that it can be replaced by itself.
  std::size_t begin = 0;
  std::size_t end = 0;
};

struct CsvRow {
  int line = 0;  // The line that the row starts on, from 1.
  std::vector<CsvCell> cells{};
};

struct CsvTable {
  char separator = ',';
  std::vector<CsvRow> rows{};
  int unclosed_quote = 0;  // The line of a quote that never closes, or 0 if there is none.
};

// Parses a sheet as spreadsheets save it. Commas, semicolons or tabs separate the cells, and any
// line end will do. Excel's first line "sep=;" is not a row. The text has no byte order mark.
CsvTable parse_csv(std::string_view text);

// New texts for some cells, by row and column from 0. They may not hold quotes or line ends.
using CsvEdits = std::map<std::pair<std::size_t, std::size_t>, std::string>;

// Returns the sheet with these cells replaced and every other byte kept. A quoted cell stays
// quoted, and a row that is too short is extended. The rows must exist.
std::string edit_csv(std::string_view text, const CsvEdits& edits);

}  // namespace judge
