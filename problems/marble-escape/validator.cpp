// Exits with 0 if standard input is a legal board, and otherwise says why not.

#include <string>

#include "lines.hpp"

int main() {
  Lines lines;
  const std::string sizes = lines.next();
  const std::size_t space = sizes.find(' ');
  if (space == std::string::npos) lines.reject_line("expected N and M with a space between them");
  const int rows = lines.number(sizes.substr(0, space), "N", 3, 10);
  const int columns = lines.number(sizes.substr(space + 1), "M", 3, 10);

  std::string cells;
  for (int index = 0; index < rows; ++index) {
    const std::string row = lines.row(columns, ".#ORB");
    const bool outermost = index == 0 || index == rows - 1;
    const bool closed =
        outermost ? row == std::string(columns, '#') : row.front() == '#' && row.back() == '#';
    if (!closed) lines.reject_line("the border must be all #");
    cells += row;
  }
  lines.expect_end();
  for (const char piece : {'O', 'R', 'B'}) expect_count(cells, piece, 1);
}
