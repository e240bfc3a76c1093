// Marble Escape 2: list every way the two marbles can lie after one tilt, after two, and so on.
// There are fewer than 64 * 64 such positions, so each of the ten rounds is tiny.

#include <cstdio>
#include <set>
#include <string>
#include <utility>

namespace {

constexpr int max_tilts = 10;
constexpr int impossible = -1;

// The rows are joined into one string, so a cell is an index and a direction is a step.
struct Board {
  int columns;
  std::string cells;
};

using Marbles = std::pair<int, int>;  // The cells of red and of blue.

// Where a marble would stop if it were alone: in the hole or against a wall.
int roll(const Board& board, int cell, int step) {
  while (board.cells[cell] != 'O' && board.cells[cell + step] != '#') cell += step;
  return cell;
}

Marbles tilt(const Board& board, Marbles before, int step) {
  int red = roll(board, before.first, step);
  int blue = roll(board, before.second, step);
  // The hole takes both marbles, but any other cell goes to the one that was in front.
  if (red == blue && board.cells[red] != 'O') {
    const bool red_in_front = before.first * step > before.second * step;
    if (red_in_front) {
      blue -= step;
    } else {
      red -= step;
    }
  }
  return {red, blue};
}

int fewest_tilts(const Board& board) {
  std::set<Marbles> positions{Marbles(board.cells.find('R'), board.cells.find('B'))};
  for (int tilts = 1; tilts <= max_tilts; ++tilts) {
    std::set<Marbles> next;
    for (const Marbles& marbles : positions) {
      for (const int step : {-1, 1, -board.columns, board.columns}) {
        const auto [red, blue] = tilt(board, marbles, step);
        if (board.cells[blue] == 'O') continue;
        if (board.cells[red] == 'O') return tilts;
        next.emplace(red, blue);
      }
    }
    positions = next;
  }
  return impossible;
}

}  // namespace

int main() {
  Board board{};
  if (std::scanf("%*d %d", &board.columns) != 1) return 1;
  for (char cell{}; std::scanf(" %c", &cell) == 1;) board.cells += cell;
  std::printf("%d\n", fewest_tilts(board));
}
