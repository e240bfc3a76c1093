// Wrong: depth-first search that marks a position on its first visit, which may be by a longer
// route than a later one.

#include <cstdio>

struct State {
  int red_row, red_col, blue_row, blue_col, tilts;
};

const int row_step[] = {0, 0, -1, 1};
const int col_step[] = {-1, 1, 0, 0};
char board[10][11];
bool seen[10][10][10][10];
int best = 11;

int roll(int& row, int& col, int d) {
  int distance = 0;
  while (board[row][col] != 'O' && board[row + row_step[d]][col + col_step[d]] != '#') {
    row += row_step[d];
    col += col_step[d];
    ++distance;
  }
  return distance;
}

void search(State from) {
  bool& mark = seen[from.red_row][from.red_col][from.blue_row][from.blue_col];
  if (mark || from.tilts + 1 >= best) return;
  mark = true;
  for (int d = 0; d < 4; ++d) {
    State s = from;
    const int red_distance = roll(s.red_row, s.red_col, d);
    const int blue_distance = roll(s.blue_row, s.blue_col, d);
    ++s.tilts;
    if (board[s.blue_row][s.blue_col] == 'O') continue;
    if (board[s.red_row][s.red_col] == 'O') {
      best = s.tilts;
      return;
    }
    if (s.red_row == s.blue_row && s.red_col == s.blue_col) {
      const bool red_behind = red_distance > blue_distance;
      (red_behind ? s.red_row : s.blue_row) -= row_step[d];
      (red_behind ? s.red_col : s.blue_col) -= col_step[d];
    }
    search(s);
  }
}

int main() {
  int n = 0, m = 0;
  if (std::scanf("%d %d", &n, &m) != 2) return 1;
  State start{};
  for (int row = 0; row < n; ++row) {
    for (int col = 0; col < m; ++col) {
      if (std::scanf(" %c", &board[row][col]) != 1) return 1;
      if (board[row][col] == 'R') {
        start.red_row = row;
        start.red_col = col;
      }
      if (board[row][col] == 'B') {
        start.blue_row = row;
        start.blue_col = col;
      }
    }
  }
  search(start);
  std::printf("%d\n", best <= 10 ? best : -1);
}
