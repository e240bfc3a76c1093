// Wrong: a right solution that still reads input.txt, as it did on its author's machine.

#include <cstdio>

struct Place {
  int row, col, mirrors;
};

const int row_step[] = {-1, 0, 1, 0};
const int col_step[] = {0, 1, 0, -1};
int n, door_row, door_col;
char house[50][50];
bool seen[50][50];
Place queue[2501];

bool is_open(int row, int col) {
  return row >= 0 && row < n && col >= 0 && col < n && house[row][col] != '*';
}

int solve() {
  int tail = 0;
  queue[tail++] = {door_row, door_col, 0};
  for (int head = 0; head < tail; ++head) {
    const Place from = queue[head];
    for (int d = 0; d < 4; ++d) {
      int row = from.row + row_step[d], col = from.col + col_step[d];
      for (; is_open(row, col); row += row_step[d], col += col_step[d]) {
        if (house[row][col] == '#') return from.mirrors;
        if (house[row][col] == '!' && !seen[row][col]) queue[tail++] = {row, col, from.mirrors + 1};
        seen[row][col] = true;
      }
    }
  }
  return -1;
}

int main() {
  std::freopen("input.txt", "r", stdin);
  std::scanf("%d", &n);
  for (int row = 0; row < n; ++row) {
    for (int col = 0; col < n; ++col) {
      std::scanf(" %c", &house[row][col]);
      if (house[row][col] == '#') {
        door_row = row;
        door_col = col;
      }
    }
  }
  house[door_row][door_col] = '*';  // Light gains nothing by coming back here.
  std::printf("%d\n", solve());
}
