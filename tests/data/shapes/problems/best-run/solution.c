#include <stdio.h>

int main(void) {
  int n;
  long long best = -2000000000, run = 0, value;
  scanf("%d", &n);
  while (n-- > 0) {
    scanf("%lld", &value);
    run = run > 0 ? run + value : value;
    if (run > best) best = run;
  }
  printf("%lld\n", best);
}
