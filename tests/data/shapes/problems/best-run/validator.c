#include <stdio.h>

int main(void) {
  int n;
  long long value;
  if (scanf("%d", &n) != 1 || n < 1 || n > 1000 || getchar() != '\n') return 1;
  while (n-- > 0) {
    if (scanf("%lld", &value) != 1 || value < -1000000000 || value > 1000000000) return 1;
    if (getchar() != (n > 0 ? ' ' : '\n')) return 1;
  }
  return getchar() != EOF;
}
