// Slow solutions that act out the statements, and share no idea with the references.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "problems/programs.hpp"

namespace judge::test {

using Grid = std::vector<std::string>;

inline Grid grid_in(const std::string& input) {
  Grid rows = lines_in(input);
  rows.erase(rows.begin());
  return rows;
}

// Tries every sequence of tilts, moving the letters on the board one cell at a time.
class MarbleBruteForce {
 public:
  explicit MarbleBruteForce(const std::string& input, int max_tilts = 10) : max_tilts_{max_tilts} {
    const Grid grid = grid_in(input);
    width_ = static_cast<int>(grid.front().size());
    std::string board;
    for (const std::string& row : grid) board += row;
    play(board, 0);
  }

  [[nodiscard]] int answer() const { return best_; }

 private:
  static bool nudge(std::string& board, char marble, int step) {
    const std::size_t cell = board.find(marble);
    if (cell == std::string::npos) return false;
    char& ahead = board[cell + step];
    if (ahead != '.' && ahead != 'O') return false;
    if (ahead == '.') ahead = marble;
    board[cell] = '.';
    return true;
  }

  void play(const std::string& board, int tilts) {
    if (board.find('B') == std::string::npos) return;
    if (board.find('R') == std::string::npos) {
      if (best_ == -1 || tilts < best_) best_ = tilts;
      return;
    }
    const auto [earlier, is_new] = reached_in_.emplace(board, tilts);
    if (tilts == max_tilts_ || (!is_new && earlier->second <= tilts)) return;
    earlier->second = tilts;
    for (const int step : {1, width_, -1, -width_}) {
      std::string next = board;
      while (nudge(next, 'R', step) || nudge(next, 'B', step)) {
      }
      play(next, tilts + 1);
    }
  }

  int max_tilts_;
  int width_ = 0;
  int best_ = -1;
  std::map<std::string, int> reached_in_;
};

// Follows the beam, putting up real mirrors that stay where they are for the rest of its way.
class MirrorBruteForce {
 public:
  explicit MirrorBruteForce(const std::string& input)
      : house_{grid_in(input)}, size_{static_cast<int>(house_.size())} {
    while (house_[door_row_].find('#') == std::string::npos) ++door_row_;
    door_column_ = static_cast<int>(house_[door_row_].find('#'));
    house_[door_row_][door_column_] = '*';
  }

  int answer() {
    for (int mirrors = 0; mirrors < size_ * size_; ++mirrors) {
      for (const auto& [down, right] : {std::pair{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) {
        if (arrives({door_row_, door_column_, down, right}, mirrors)) return mirrors;
      }
    }
    return -1;
  }

 private:
  struct Beam {
    int row, column, down, right;
  };

  bool arrives(Beam beam, int spare_mirrors) {
    const int row = beam.row + beam.down;
    const int column = beam.column + beam.right;
    if (std::min(row, column) < 0 || std::max(row, column) >= size_) return false;
    char& cell = house_[row][column];
    if (cell == '.') return arrives({row, column, beam.down, beam.right}, spare_mirrors);
    if (cell == '/') return arrives({row, column, -beam.right, -beam.down}, spare_mirrors);
    if (cell == '\\') return arrives({row, column, beam.right, beam.down}, spare_mirrors);
    if (cell != '!') return cell == '#';

    bool found = false;
    for (const char choice : {'.', '/', '\\'}) {
      cell = choice;
      const int left = choice == '.' ? spare_mirrors : spare_mirrors - 1;
      found = found || (left >= 0 && arrives(beam, left));
    }
    cell = '!';
    return found;
  }

  Grid house_;
  int size_;
  int door_row_ = 0;
  int door_column_ = 0;
};

}  // namespace judge::test
