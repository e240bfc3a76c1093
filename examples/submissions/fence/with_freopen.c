#include <stdio.h>

int main(void) {
  int a, b, c, d;
  if (!freopen("fence.in", "r", stdin) || !freopen("fence.out", "w", stdout)) return 1;
  if (scanf("%d %d %d %d", &a, &b, &c, &d) != 4) return 1;
  const int overlap = (b < d ? b : d) - (a > c ? a : c);
  printf("%d\n", b - a + d - c - (overlap > 0 ? overlap : 0));
  return 0;
}
