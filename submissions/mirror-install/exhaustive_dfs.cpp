// Too slow: tries no mirror and both slants at every place, pruned only by the best count so far.
// The answers are right, but the time is exponential.

#include <cstdio>

const int row_step[] = {-1, 0, 1, 0};
const int col_step[] = {0, 1, 0, -1};
int n, door_row, door_col;
char house[50][50];
int best = 2500;

bool is_open(int row, int col) {
  return row >= 0 && row < n && col >= 0 && col < n && house[row][col] != '*';
}

void shine(int row, int col, int d, int mirrors) {
  if (mirrors >= best) return;
  do {
    row += row_step[d];
    col += col_step[d];
  } while (is_open(row, col) && house[row][col] == '.');
  if (!is_open(row, col)) return;
  if (house[row][col] == '#') {
    best = mirrors;
    return;
  }
  house[row][col] = '*';  // A best route never meets a place twice.
  shine(row, col, d, mirrors);
  shine(row, col, d ^ 1, mirrors + 1);  // A mirror like "/".
  shine(row, col, d ^ 3, mirrors + 1);  // A mirror like "\".
  house[row][col] = '!';
}

int solve() {
  for (int d = 0; d < 4; ++d) shine(door_row, door_col, d, 0);
  return best;
}

int main() {
  if (std::scanf("%d", &n) != 1) return 1;
  for (int row = 0; row < n; ++row) {
    for (int col = 0; col < n; ++col) {
      if (std::scanf(" %c", &house[row][col]) != 1) return 1;
      if (house[row][col] == '#') {
        door_row = row;
        door_col = col;
      }
    }
  }
  house[door_row][door_col] = '*';  // Light gains nothing by coming back here.
  std::printf("%d\n", solve());
}
