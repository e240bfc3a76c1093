#include <stdio.h>

int main(void) {
  int n;
  return scanf("%d", &n) == 1 && n >= -10000 && n <= 10000 ? 42 : 43;
}
