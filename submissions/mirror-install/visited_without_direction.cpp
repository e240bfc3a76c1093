// Wrong: one visited mark for each cell, so a beam cannot cross the path of an earlier one.

#include <cstdio>
#include <deque>

struct Beam {
  int row, col, d, mirrors;
};

const int row_step[] = {-1, 0, 1, 0};
const int col_step[] = {0, 1, 0, -1};
int n, door_row, door_col;
char house[50][50];
bool done[50][50];

bool is_open(int row, int col) {
  return row >= 0 && row < n && col >= 0 && col < n && house[row][col] != '*';
}

int solve() {
  std::deque<Beam> beams;
  for (int d = 0; d < 4; ++d) beams.push_back({door_row, door_col, d, 0});
  while (!beams.empty()) {
    Beam beam = beams.front();
    beams.pop_front();
    beam.row += row_step[beam.d];
    beam.col += col_step[beam.d];
    if (!is_open(beam.row, beam.col) || done[beam.row][beam.col]) continue;
    done[beam.row][beam.col] = true;
    if (house[beam.row][beam.col] == '#') return beam.mirrors;
    beams.push_front(beam);
    if (house[beam.row][beam.col] != '!') continue;
    beams.push_back({beam.row, beam.col, (beam.d + 1) % 4, beam.mirrors + 1});
    beams.push_back({beam.row, beam.col, (beam.d + 3) % 4, beam.mirrors + 1});
  }
  return -1;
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
