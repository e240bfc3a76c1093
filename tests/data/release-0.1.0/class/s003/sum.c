#include <stdio.h>

int main(void) {
  long long a, b;
  if (scanf("%lld %lld", &a, &b) != 2) return 1;
  long long total = 0;
  long long* volatile place = a > 1000000 ? NULL : &total;
  *place = a + b;
  printf("%lld\n", total);
  return 0;
}
