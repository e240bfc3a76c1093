// Prints one board. Every number but the seed may be a range, such as 3-10.
//
// Random boards are mostly hopeless or solved in a few tilts, so the other modes change a board
// one cell at a time until it is of the kind asked for. Where the size leaves no room for that
// kind, they print the nearest board that they found.

#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>
#include <vector>

#include "random.hpp"

namespace {

constexpr const char* usage = R"(usage: generator MODE ROWS COLUMNS NUMBER SEED
  random    NUMBER percent of the free cells are walls
  tilts     the shortest escape takes NUMBER tilts, which may be more than ten
  blue      likewise, and it needs a tilt in which only blue moves
  contact   likewise, and it needs a tilt in which one marble stops the other
)";

constexpr int no_escape = 1000;
constexpr int search_steps = 6000;
constexpr int steps_before_restart = 500;

struct Board {
  int rows;
  int columns;
  std::string cells;
};

struct Marbles {
  int red;
  int blue;
};

// A kind of tilt to do without, to learn whether the shortest escape needs it.
enum class Banned { nothing, only_blue_moves, contact };

int roll(const Board& board, int cell, int step) {
  while (board.cells[cell] != 'O' && board.cells[cell + step] != '#') cell += step;
  return cell;
}

// A tilt that loses blue, or is banned, leaves the marbles as they were.
Marbles tilt(const Board& board, Marbles from, int step, Banned banned) {
  Marbles to{roll(board, from.red, step), roll(board, from.blue, step)};
  if (board.cells[to.blue] == 'O') return from;
  if (to.red == to.blue) {
    if (banned == Banned::contact) return from;
    (from.red * step > from.blue * step ? to.blue : to.red) -= step;
  }
  return banned == Banned::only_blue_moves && to.red == from.red ? from : to;
}

int shortest_escape(const Board& board, Banned banned) {
  const Marbles start{static_cast<int>(board.cells.find('R')),
                      static_cast<int>(board.cells.find('B'))};
  std::vector<bool> seen(board.cells.size() * board.cells.size());
  std::vector<std::pair<Marbles, int>> queue{{start, 0}};
  for (std::size_t head = 0; head < queue.size(); ++head) {
    const auto [from, tilts] = queue[head];
    for (const int step : {-1, 1, -board.columns, board.columns}) {
      const Marbles to = tilt(board, from, step, banned);
      if (board.cells[to.red] == 'O') return tilts + 1;
      const std::size_t key = to.red * board.cells.size() + to.blue;
      if (!seen[key]) queue.emplace_back(to, tilts + 1);
      seen[key] = true;
    }
  }
  return no_escape;
}

char& inner_cell(Board& board, Random& random) {
  const int row = 1 + random.below(board.rows - 2);
  const int column = 1 + random.below(board.columns - 2);
  return board.cells[row * board.columns + column];
}

Board random_board(int rows, int columns, int wall_percent, Random& random) {
  Board board{rows, columns, std::string(rows * columns, '#')};
  for (int row = 1; row < rows - 1; ++row) {
    for (int column = 1; column < columns - 1; ++column) {
      if (!random.percent(wall_percent)) board.cells[row * columns + column] = '.';
    }
  }
  for (const char piece : {'O', 'R', 'B'}) {
    while (board.cells.find(piece) == std::string::npos) {
      char& cell = inner_cell(board, random);
      if (cell == '.' || cell == '#') cell = piece;
    }
  }
  return board;
}

// Adds or removes a wall, or moves a piece.
Board neighbour(Board board, Random& random) {
  char& cell = inner_cell(board, random);
  if (cell == '.' || cell == '#') {
    cell = cell == '.' ? '#' : '.';
  } else {
    std::swap(cell, inner_cell(board, random));
  }
  return board;
}

// How far a board is from the kind asked for; 0 if it is of that kind.
int flaws(const Board& board, int tilts, Banned needed) {
  const int shortest = shortest_escape(board, Banned::nothing);
  if (shortest != tilts) return 1 + std::abs(shortest - tilts);
  return needed != Banned::nothing && shortest_escape(board, needed) == shortest ? 1 : 0;
}

Board search(int rows, int columns, int tilts, Banned needed, Random& random) {
  Board current{};
  Board best{};
  int current_flaws = 0;
  int best_flaws = 2 * no_escape;
  for (int step = 0; step < search_steps && best_flaws > 0; ++step) {
    const bool restart = step % steps_before_restart == 0;
    const Board candidate = restart ? random_board(rows, columns, 10 + random.below(20), random)
                                    : neighbour(current, random);
    const int candidate_flaws = flaws(candidate, tilts, needed);
    if (!restart && candidate_flaws > current_flaws) continue;
    current = candidate;
    current_flaws = candidate_flaws;
    if (current_flaws < best_flaws) {
      best = current;
      best_flaws = current_flaws;
    }
  }
  return best;
}

[[noreturn]] void fail(const char* reason) {
  std::fputs(reason, stderr);
  std::exit(1);
}

Board generate(const std::string& mode, int rows, int columns, int number, Random& random) {
  if (mode == "random") return random_board(rows, columns, number, random);
  if (mode == "tilts") return search(rows, columns, number, Banned::nothing, random);
  if (mode == "blue") return search(rows, columns, number, Banned::only_blue_moves, random);
  if (mode == "contact") return search(rows, columns, number, Banned::contact, random);
  fail(usage);
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 6) fail(usage);
  Random random{argv[5]};
  const int rows = random.argument(argv[2], 3, 10);
  const int columns = random.argument(argv[3], 3, 10);
  const int number = random.argument(argv[4], 0, 100);
  if ((rows - 2) * (columns - 2) < 3) fail("no room for the hole and two marbles\n");

  const Board board = generate(argv[1], rows, columns, number, random);
  std::printf("%d %d\n", rows, columns);
  for (int row = 0; row < rows; ++row) {
    std::puts(board.cells.substr(row * columns, columns).c_str());
  }
}
