// Installing Mirrors: shine light from one door in all four directions, then from every mirror
// place that it lit, and so on. Each round costs one more mirror, and each place shines once.
//
// A mirror cannot really send light straight on or back. Allowing it does no harm, since those
// cells were lit a round earlier. Nor does a best route meet a place twice: it could skip the loop.

#include <cstdio>
#include <vector>

namespace {

struct Cell {
  int row;
  int column;
};

using House = std::vector<std::vector<char>>;

constexpr Cell directions[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

Cell operator+(Cell cell, Cell step) { return {cell.row + step.row, cell.column + step.column}; }

bool lets_light_in(const House& house, Cell cell) {
  const int size = static_cast<int>(house.size());
  const bool inside = cell.row >= 0 && cell.row < size && cell.column >= 0 && cell.column < size;
  return inside && house.at(cell.row).at(cell.column) != '*';
}

// The search always ends, because the statement promises a way from door to door.
int fewest_mirrors(House house, Cell door) {
  house[door.row][door.column] = '.';  // The only door left is now the goal.
  std::vector<Cell> sources{door};
  for (int mirrors = 0;; ++mirrors) {
    std::vector<Cell> newly_lit;
    for (const Cell source : sources) {
      for (const Cell step : directions) {
        for (Cell cell = source + step; lets_light_in(house, cell); cell = cell + step) {
          char& content = house[cell.row][cell.column];
          if (content == '#') return mirrors;
          if (content == '!') newly_lit.push_back(cell);
          content = '.';  // So that no place is listed twice.
        }
      }
    }
    sources = newly_lit;
  }
}

}  // namespace

int main() {
  int size{};
  if (std::scanf("%d", &size) != 1) return 1;
  House house(size, std::vector<char>(size));
  Cell door{};
  for (int row = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column) {
      if (std::scanf(" %c", &house[row][column]) != 1) return 1;
      if (house[row][column] == '#') door = {row, column};
    }
  }
  std::printf("%d\n", fewest_mirrors(house, door));
}
