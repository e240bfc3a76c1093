// A house and where light can go in it, for the validator and the generator.
#pragma once

#include <string>
#include <vector>

struct House {
  int size;
  std::string cells;  // Row after row.

  [[nodiscard]] bool contains(int row, int column) const {
    return row >= 0 && row < size && column >= 0 && column < size;
  }
};

struct Step {
  int rows;
  int columns;
};

constexpr Step steps[] = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};
constexpr int dark = -1;

// For each cell, the fewest mirrors that bring it light from the door. The door itself is dark.
inline std::vector<int> mirrors_to_light(const House& house, int door) {
  std::vector<int> mirrors(house.cells.size(), dark);
  std::vector<int> sources{door};
  for (std::size_t head = 0; head < sources.size(); ++head) {
    const int source = sources[head];
    for (const Step step : steps) {
      int row = source / house.size + step.rows;
      int column = source % house.size + step.columns;
      for (; house.contains(row, column); row += step.rows, column += step.columns) {
        const int cell = row * house.size + column;
        if (house.cells[cell] == '*') break;
        if (cell == door || mirrors[cell] != dark) continue;
        mirrors[cell] = source == door ? 0 : mirrors[source] + 1;
        if (house.cells[cell] == '!') sources.push_back(cell);
      }
    }
  }
  return mirrors;
}
