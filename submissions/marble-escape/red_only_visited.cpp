// Wrong: moves one cell at a time and ends a tilt as soon as red stops, remembers only where red
// has been, and has no cap of ten. It misses every tilt in which only blue moves.

#include <cstdio>

struct State {
  int red_row, red_col, blue_row, blue_col, tilts;
};

const int row_step[] = {0, 0, -1, 1};
const int col_step[] = {-1, 1, 0, 0};
char board[10][11];
bool seen[10][10];
State queue[101];

int solve(State start) {
  int tail = 0;
  queue[tail++] = start;
  seen[start.red_row][start.red_col] = true;
  for (int head = 0; head < tail; ++head) {
    for (int d = 0; d < 4; ++d) {
      const int dr = row_step[d], dc = col_step[d];
      State s = queue[head];
      ++s.tilts;
      while (board[s.red_row + dr][s.red_col + dc] != '#') {
        if (board[s.blue_row + dr][s.blue_col + dc] != '#') {
          s.blue_row += dr;
          s.blue_col += dc;
        }
        if (board[s.blue_row][s.blue_col] == 'O') break;
        if (s.red_row + dr == s.blue_row && s.red_col + dc == s.blue_col) break;
        s.red_row += dr;
        s.red_col += dc;
        if (board[s.red_row][s.red_col] == 'O') return s.tilts;
      }
      if (board[s.blue_row][s.blue_col] == 'O' || seen[s.red_row][s.red_col]) continue;
      seen[s.red_row][s.red_col] = true;
      queue[tail++] = s;
    }
  }
  return -1;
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
  std::printf("%d\n", solve(start));
}
