// Prints one house. Every number but the seed may be a range, such as 2-50.
//
// The second door goes on a cell that light from the first can reach, so there is always a way.

#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

#include "house.hpp"
#include "random.hpp"

namespace {

constexpr const char* usage = R"(usage: generator MODE SIZE WALLS PLACES SEED
  random   WALLS percent of the cells are walls, and PLACES percent of the rest are mirror places
  far      likewise, with doors that are many mirrors apart
  maze     winding corridors with a place at each bend and on PLACES percent of the other cells;
           WALLS percent of the walls between them stay, so 100 leaves no loops
  stairs   one snake of diagonal staircases, the longest kind of route; WALLS percent of its walls
           stay, and PLACES percent of the others become mirror places
)";

constexpr int door_attempts = 8;

struct Shape {
  int size;
  int wall_percent;
  int place_percent;
};

char floor_cell(Shape shape, Random& random) {
  return random.percent(shape.place_percent) ? '!' : '.';
}

char wall_or_floor(Shape shape, Random& random) {
  return random.percent(shape.wall_percent) ? '*' : floor_cell(shape, random);
}

House scattered(Shape shape, Random& random) {
  House house{shape.size, std::string(shape.size * shape.size, '*')};
  for (char& cell : house.cells) cell = wall_or_floor(shape, random);
  return house;
}

// Digs depth first between the cells whose row and column are even, turning whenever it can.
void dig(House& house, int row, int column, int heading, Random& random) {
  house.cells[row * house.size + column] = '.';
  const int side = random.percent(50) ? 1 : 3;
  for (const int turn : {side, 4 - side, 0, 2}) {
    const int direction = (heading + turn) % 4;
    const Step step = steps[direction];
    const int next_row = row + 2 * step.rows;
    const int next_column = column + 2 * step.columns;
    if (!house.contains(next_row, next_column)) continue;
    if (house.cells[next_row * house.size + next_column] != '*') continue;
    house.cells[(row + step.rows) * house.size + column + step.columns] = '.';
    dig(house, next_row, next_column, direction, random);
  }
}

bool is_bend(const House& house, int cell) {
  const auto open = [&](Step step) {
    const int row = cell / house.size + step.rows;
    const int column = cell % house.size + step.columns;
    return house.contains(row, column) && house.cells[row * house.size + column] != '*';
  };
  return (open(steps[0]) || open(steps[2])) && (open(steps[1]) || open(steps[3]));
}

House maze(Shape shape, Random& random) {
  const int area = shape.size * shape.size;
  House house{shape.size, std::string(area, '*')};
  dig(house, 0, 0, random.below(4), random);
  for (char& cell : house.cells) {
    if (!random.percent(shape.wall_percent)) cell = '.';
  }
  for (int cell = 0; cell < area; ++cell) {
    if (house.cells[cell] == '*') continue;
    house.cells[cell] = is_bend(house, cell) ? '!' : floor_cell(shape, random);
  }
  return house;
}

// Every third diagonal is a wall with a gap at one end, and the gaps change ends in turn.
House stairs(Shape shape, Random& random) {
  House house{shape.size, std::string(shape.size * shape.size, '!')};
  const int last = shape.size - 1;
  const int shift = random.below(6);
  for (int row = 0; row <= last; ++row) {
    for (int column = 0; column <= last; ++column) {
      const int diagonal = row + column + shift;
      const bool gap = diagonal % 2 == 0 ? row == 0 || column == last : row == last || column == 0;
      if (diagonal % 3 != 0 || gap) continue;
      house.cells[row * shape.size + column] = wall_or_floor(shape, random);
    }
  }
  return house;
}

// One of the eight rotations and reflections, so that no mode favours a direction.
House reoriented(const House& house, Random& random) {
  const int last = house.size - 1;
  const bool flip_rows = random.percent(50);
  const bool flip_columns = random.percent(50);
  const bool transpose = random.percent(50);
  House result = house;
  for (int cell = 0; cell < house.size * house.size; ++cell) {
    const int row = flip_rows ? last - cell / house.size : cell / house.size;
    const int column = flip_columns ? last - cell % house.size : cell % house.size;
    result.cells[transpose ? column * house.size + row : row * house.size + column] =
        house.cells[cell];
  }
  return result;
}

struct Doors {
  int first;
  int second;
  int mirrors;
};

enum class Spacing { any, far };

// Finds a second door to go with the first; `mirrors` is dark if the first is walled in.
Doors pair_with(const House& house, int first, Spacing spacing, Random& random) {
  const std::vector<int> mirrors = mirrors_to_light(house, first);
  std::vector<int> choices;
  for (int cell = 0; cell < house.size * house.size; ++cell) {
    if (mirrors[cell] == dark) continue;
    if (spacing == Spacing::far && !choices.empty()) {
      if (mirrors[cell] < mirrors[choices.front()]) continue;
      if (mirrors[cell] > mirrors[choices.front()]) choices.clear();
    }
    choices.push_back(cell);
  }
  if (choices.empty()) return {first, first, dark};
  const int second = choices[random.below(static_cast<int>(choices.size()))];
  return {first, second, mirrors[second]};
}

House with_doors(House house, Spacing spacing, Random& random) {
  Doors best{0, 1, dark};  // Doors side by side see each other, even in a house of walls.
  for (int attempt = 0; attempt < door_attempts; ++attempt) {
    Doors doors = pair_with(house, random.below(house.size * house.size), spacing, random);
    // A first door on a wall would open a short cut; starting again from the far end avoids that.
    if (spacing == Spacing::far) doors = pair_with(house, doors.second, spacing, random);
    if (doors.mirrors > best.mirrors) best = doors;
    if (spacing == Spacing::any && best.mirrors != dark) break;
  }
  house.cells[best.first] = '#';
  house.cells[best.second] = '#';
  return house;
}

[[noreturn]] void fail_with_usage() {
  std::fputs(usage, stderr);
  std::exit(1);
}

House generate(const std::string& mode, Shape shape, Random& random) {
  if (mode == "random") return with_doors(scattered(shape, random), Spacing::any, random);
  if (mode == "far") return with_doors(scattered(shape, random), Spacing::far, random);
  if (mode == "maze") return with_doors(maze(shape, random), Spacing::far, random);
  if (mode == "stairs") return with_doors(stairs(shape, random), Spacing::far, random);
  fail_with_usage();
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 6) fail_with_usage();
  Random random{argv[5]};
  const int size = random.argument(argv[2], 2, 50);
  const int wall_percent = random.argument(argv[3], 0, 100);
  const int place_percent = random.argument(argv[4], 0, 100);

  const House house =
      reoriented(generate(argv[1], {size, wall_percent, place_percent}, random), random);
  std::printf("%d\n", size);
  for (int row = 0; row < size; ++row) std::puts(house.cells.substr(row * size, size).c_str());
}
