// Exits with 0 if standard input is a legal house, and otherwise says why not.

#include "house.hpp"
#include "lines.hpp"

int main() {
  Lines lines;
  House house{lines.number(lines.next(), "N", 2, 50), ""};
  for (int row = 0; row < house.size; ++row) house.cells += lines.row(house.size, "#.!*");
  lines.expect_end();
  expect_count(house.cells, '#', 2);

  const int first_door = static_cast<int>(house.cells.find('#'));
  if (mirrors_to_light(house, first_door)[house.cells.rfind('#')] == dark) {
    reject("no choice of mirrors lets one door see the other");
  }
}
